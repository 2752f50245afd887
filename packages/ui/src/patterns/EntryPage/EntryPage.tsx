import type { ReactNode } from 'react';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { BackControl, type Back } from '../page-parts/BackControl.tsx';
import { Brand } from '../page-parts/Brand.tsx';
import { usePageTitle } from '../page-parts/page-title.ts';
import { EntryDrawing } from './EntryDrawing.tsx';
import * as styles from './EntryPage.css.ts';

export interface EntryPageProps {
  /** The product's name. */
  brand: string;
  title: string;
  subtitle?: ReactNode;
  back?: Back;
  /** One line under the drawing, which only wide screens show. */
  tagline?: string;
  /** A Tour, in place of the drawing, and under the form on narrow screens. Its room is kept while it loads. */
  greeting?: ReactNode;
  /** Contacts, legal links and the EmergencyNotice. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The whole page for someone who is not signed in. */
export function EntryPage({ brand, title, subtitle, back, tagline, greeting, footer, children }: EntryPageProps) {
  const headingRef = usePageTitle(title, brand);
  return (
    <div className={styles.page}>
      <div className={styles.column}>
        <header>
          <Brand name={brand} />
        </header>
        <main className={styles.main}>
          <Stack gap={2}>
            {back && <BackControl back={back} showsLabel="always" />}
            <Heading level={1} ref={headingRef}>
              {title}
            </Heading>
            {subtitle && (
              <Text as="div" tone="muted">
                {subtitle}
              </Text>
            )}
          </Stack>
          {children}
        </main>
      </div>
      {greeting ? (
        <aside className={styles.greeting}>{greeting}</aside>
      ) : (
        <aside className={styles.panel} aria-hidden={!tagline}>
          <div className={styles.drawing}>
            <EntryDrawing />
          </div>
          {tagline && <p className={styles.tagline}>{tagline}</p>}
        </aside>
      )}
      {footer && <footer className={styles.footer}>{footer}</footer>}
    </div>
  );
}
