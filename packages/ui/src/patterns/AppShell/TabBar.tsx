import { Ellipsis } from 'lucide-react';
import { useState } from 'react';
import { Button, Link } from 'react-aria-components';
import { Badge } from '../../display/Badge/Badge.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Dialog } from '../../overlays/Dialog/Dialog.tsx';
import { TAB_BAR_HEIGHT, useBarHeight } from '../page-parts/bar-height.ts';
import * as styles from './AppShell.css.ts';
import type { NavItem, ShellMenuContent } from './shell-props.ts';
import { ShellMenu } from './ShellMenu.tsx';

/** With «Ещё» that makes four, as many Russian words as fit in 320 px. */
const TAB_COUNT = 3;

function TabFace({ icon, label, badge = 0 }: Pick<NavItem, 'icon' | 'label' | 'badge'>) {
  return (
    <>
      <span className={styles.tabIcon}>
        <Icon glyph={icon} size="large" />
      </span>
      {label}
      <span className={styles.tabBadge}>
        <Badge count={badge} />
      </span>
    </>
  );
}

export function TabBar({ items, onSignOut, ...account }: ShellMenuContent) {
  const barRef = useBarHeight(TAB_BAR_HEIGHT);
  const [isSheetOpen, setSheetOpen] = useState(false);
  const closeSheet = () => setSheetOpen(false);
  const rest = items.slice(TAB_COUNT);

  function signOut() {
    closeSheet();
    onSignOut();
  }

  return (
    <nav ref={barRef} data-bottom-bar className={styles.tabBar} aria-label="Разделы">
      {items.slice(0, TAB_COUNT).map((item) => (
        <Link
          key={item.href}
          className={styles.tab}
          href={item.href}
          aria-current={item.isCurrent ? 'page' : undefined}
        >
          <TabFace {...item} />
        </Link>
      ))}
      <Button
        className={styles.tab}
        aria-haspopup="dialog"
        aria-current={rest.some((item) => item.isCurrent) || undefined}
        onPress={() => setSheetOpen(true)}
      >
        <TabFace icon={Ellipsis} label="Ещё" badge={rest.reduce((sum, item) => sum + (item.badge ?? 0), 0)} />
      </Button>
      <Dialog title="Ещё" isOpen={isSheetOpen} onClose={closeSheet}>
        <ShellMenu
          {...account}
          label="Другие разделы"
          items={rest}
          isSheet
          onNavigate={closeSheet}
          onSignOut={signOut}
        />
      </Dialog>
    </nav>
  );
}
