import { useId, useRef, type MouseEvent, type ReactNode } from 'react';
import '../page-parts/scroll-padding.css.ts';
import { Brand } from '../page-parts/Brand.tsx';
import { PageReadyContext, type WaitForPage } from '../page-parts/page-ready.ts';
import { BrandContext } from '../page-parts/page-title.ts';
import * as styles from './AppShell.css.ts';
import type { ShellMenuContent } from './shell-props.ts';
import { ShellMenu } from './ShellMenu.tsx';
import { TabBar } from './TabBar.tsx';

export interface AppShellProps extends ShellMenuContent {
  /** The product's name. It also ends the title of the browser tab. */
  brand: string;
  /** A Banner that concerns every page, such as a lost connection. */
  notice?: ReactNode;
  /** DangerPopups, which stand above the notice. */
  warnings?: ReactNode;
  /** Keeps a new page's content out of sight until it calls back, so that nothing jumps as data arrives. Keep it stable. */
  waitForPage?: WaitForPage;
  /** A Page or a ChatPage. */
  children: ReactNode;
}

/** The frame around every signed-in page: a sidebar on a desktop, a tab bar on a phone. */
export function AppShell({ brand, notice, warnings, waitForPage, children, ...menu }: AppShellProps) {
  const mainId = useId();
  const mainRef = useRef<HTMLElement>(null);

  // Following the link would add a history entry and hand the router a fragment that is not its own.
  function skipToContent(event: MouseEvent) {
    event.preventDefault();
    mainRef.current?.focus();
  }

  return (
    <div className={styles.shell}>
      <a className={styles.skipLink} href={`#${mainId}`} onClick={skipToContent}>
        Перейти к содержимому
      </a>
      <header className={styles.sidebar}>
        <div className={styles.sidebarContent}>
          <div className={styles.brand}>
            <Brand name={brand} />
          </div>
          <ShellMenu {...menu} label="Разделы" />
        </div>
      </header>
      <main ref={mainRef} id={mainId} className={styles.main} tabIndex={-1}>
        <div className={styles.notice}>{warnings}</div>
        <div className={styles.notice}>{notice}</div>
        <BrandContext value={brand}>
          <PageReadyContext value={waitForPage}>{children}</PageReadyContext>
        </BrandContext>
      </main>
      <TabBar {...menu} />
    </div>
  );
}
