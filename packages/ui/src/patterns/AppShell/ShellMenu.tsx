import { LogOut, Phone } from 'lucide-react';
import { Button, Link } from 'react-aria-components';
import { Badge } from '../../display/Badge/Badge.tsx';
import { Person } from '../../display/Person/Person.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import type { ShellMenuContent } from './shell-props.ts';
import * as styles from './ShellMenu.css.ts';

interface ShellMenuProps extends ShellMenuContent {
  label: string;
  /** A sheet ends with the person's name: a second tap on «Ещё» lands there, and must not sign out. */
  isSheet?: boolean;
  onNavigate?: () => void;
}

/** What the sidebar and a phone's «Ещё» sheet both show. */
export function ShellMenu({ label, items, person, support, onSignOut, isSheet, onNavigate }: ShellMenuProps) {
  const signOut = (
    <Button className={styles.row} onPress={onSignOut}>
      <Icon glyph={LogOut} tone="muted" />
      Выйти
    </Button>
  );
  return (
    <div className={styles.menu}>
      {items.length > 0 && (
        <nav aria-label={label}>
          <ul className={styles.list}>
            {items.map((item) => (
              <li key={item.href}>
                <Link
                  className={styles.row}
                  href={item.href}
                  aria-current={item.isCurrent ? 'page' : undefined}
                  onPress={onNavigate}
                >
                  <Icon glyph={item.icon} />
                  <span className={styles.label}>{item.label}</span>
                  <Badge count={item.badge ?? 0} />
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
      <div className={styles.account}>
        {support && (
          <a className={styles.row} href={`tel:${support.phone.replace(/[^\d+]/g, '')}`}>
            <Icon glyph={Phone} tone="muted" />
            <Stack as="span" gap={0}>
              <Text as="span" size="caption" tone="muted" weight="regular">
                {support.label ?? 'Поддержка'}
              </Text>
              <Text as="span" weight="strong">
                {support.phone}
              </Text>
            </Stack>
          </a>
        )}
        {isSheet && signOut}
        {person && (
          <div className={styles.person}>
            <Person {...person} />
          </div>
        )}
        {!isSheet && signOut}
      </div>
    </div>
  );
}
