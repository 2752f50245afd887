import { Content, List, Root, Trigger } from '@radix-ui/react-tabs';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '../Badge/Badge.tsx';
import * as segments from '../segments.css.ts';
import * as styles from './Tabs.css.ts';

export interface TabsProps<Id extends string> {
  /** What the tabs choose between, as a screen reader says it. */
  label: string;
  items: readonly { id: Id; label: string; badge?: number }[];
  value: Id;
  onChange: (id: Id) => void;
  /** Controls that stand opposite the tabs, such as a ViewToggle. */
  tools?: ReactNode;
  /** The content of the current tab. */
  children: ReactNode;
}

export function Tabs<Id extends string>({ label, items, value, onChange, tools, children }: TabsProps<Id>) {
  return (
    <Root className={styles.tabs} value={value} onValueChange={(id) => onChange(id as Id)}>
      <div className={styles.bar}>
        <List className={clsx(segments.track, segments.stretchOnPhone)} aria-label={label}>
          {items.map((item) => (
            <Trigger key={item.id} className={segments.segment} value={item.id}>
              {item.label}
              <Badge count={item.badge ?? 0} />
            </Trigger>
          ))}
        </List>
        {tools && <div className={styles.tools}>{tools}</div>}
      </div>
      <Content className={styles.panel} value={value}>
        {children}
      </Content>
    </Root>
  );
}
