import type { ReactNode } from 'react';
import { Breadcrumbs, type BreadcrumbsProps } from '../../display/Breadcrumbs/Breadcrumbs.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { BackControl, type Back } from '../page-parts/BackControl.tsx';
import { useShownWhenReady } from '../page-parts/page-ready.ts';
import { usePageTitle } from '../page-parts/page-title.ts';
import { WaitingSign } from '../page-parts/WaitingSign.tsx';
import * as styles from './Page.css.ts';
import { ActionBar, FooterBar, type PageFooter } from './PageBars.tsx';

interface PageBasics {
  /** The h1 and the name of the browser tab. It takes the focus when the page or the title changes. */
  title: string;
  subtitle?: ReactNode;
  back?: Back;
  /** The pages above this one. With `back` too, a phone shows only that. */
  breadcrumbs?: BreadcrumbsProps['items'];
  /** `narrow` is a column for forms and reading. */
  width?: 'narrow' | 'wide';
  /** A secondary control or a StatusChip that stays by the title at every width. */
  tools?: ReactNode;
  /** Sections, which the page stacks. */
  children: ReactNode;
}

interface WithAction {
  /** The one primary button: by the title on a desktop, stuck to the bottom on a phone. */
  action?: ReactNode;
  footer?: never;
}

interface WithFooter {
  /** The sticky bar of a task in several steps. It takes the place of a phone's tab bar. */
  footer?: PageFooter;
  action?: never;
}

export type PageProps = PageBasics & (WithAction | WithFooter);

export function Page({
  title,
  subtitle,
  back,
  breadcrumbs,
  width = 'wide',
  tools,
  action,
  footer,
  children,
}: PageProps) {
  const headingRef = usePageTitle(title);
  const pageRef = useShownWhenReady();
  const backControl = back && <BackControl back={back} showsLabel="desktop" />;
  return (
    <div ref={pageRef} className={styles.width[width]}>
      <WaitingSign />
      <div className={styles.top}>
        <div className={styles.header} data-has-back={back && ''}>
          {breadcrumbs && (
            <div className={styles.trail}>
              <Breadcrumbs items={breadcrumbs} current={title} />
            </div>
          )}
          {breadcrumbs && back?.href ? <div className={styles.backBesideTrail}>{backControl}</div> : backControl}
          <div className={styles.titleRow} data-meets-action={subtitle && tools && action ? '' : undefined}>
            <Stack gap={0}>
              <Heading level={1} ref={headingRef}>
                {title}
              </Heading>
              {subtitle && <div className={styles.subtitle}>{subtitle}</div>}
            </Stack>
            {tools}
          </div>
        </div>
        {action && <ActionBar>{action}</ActionBar>}
      </div>
      <div className={styles.content}>{children}</div>
      {footer && <FooterBar {...footer} />}
    </div>
  );
}
