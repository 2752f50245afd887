import type { ReactNode } from 'react';
import { Avatar } from '../../display/Avatar/Avatar.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { BackControl, type Back } from '../page-parts/BackControl.tsx';
import { useShownWhenReady } from '../page-parts/page-ready.ts';
import { usePageTitle } from '../page-parts/page-title.ts';
import { WaitingSign } from '../page-parts/WaitingSign.tsx';
import { ChatDetails } from './ChatDetails.tsx';
import * as styles from './ChatPage.css.ts';

export interface ChatPageProps {
  /** The h1 and the name of the browser tab: usually the other person's name. */
  title: string;
  subtitle?: string;
  back?: Back;
  avatar?: { name: string; src?: string };
  /** A StatusChip. */
  status?: ReactNode;
  /** An IconButton, a menu or a compact button. */
  action?: ReactNode;
  /** A side column where there is room, else a collapsible block under the header. */
  details?: ReactNode;
  detailsTitle?: string;
  /** A ChatComposer, or a notice that the chat is closed. */
  bottom?: ReactNode;
  /** A ChatLog. */
  children: ReactNode;
}

/** A conversation that fills the screen: only the log scrolls. */
export function ChatPage({
  title,
  subtitle,
  back,
  avatar,
  status,
  action,
  details,
  detailsTitle = 'Подробности',
  bottom,
  children,
}: ChatPageProps) {
  const headingRef = usePageTitle(title);
  const pageRef = useShownWhenReady();
  return (
    <div ref={pageRef} className={styles.frame} data-fills-screen data-hides-tab-bar>
      <WaitingSign />
      <div className={styles.page}>
        <div className={styles.header}>
          {back && (
            <div className={styles.back}>
              <BackControl back={back} showsLabel="never" />
            </div>
          )}
          {avatar && (
            <div className={styles.avatar}>
              <Avatar {...avatar} />
            </div>
          )}
          <div className={styles.summary}>
            <div className={styles.titles}>
              <h1 ref={headingRef} className={styles.title} tabIndex={-1}>
                {title}
              </h1>
              {subtitle && (
                <Text size="small" tone="muted">
                  {subtitle}
                </Text>
              )}
            </div>
            {status && <div aria-live="polite">{status}</div>}
          </div>
          {action}
        </div>
        {details && <ChatDetails title={detailsTitle}>{details}</ChatDetails>}
        <div className={styles.log}>{children}</div>
        {bottom && <div className={styles.bottom}>{bottom}</div>}
      </div>
    </div>
  );
}
