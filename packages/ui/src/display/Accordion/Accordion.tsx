import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, Disclosure, DisclosurePanel, Heading } from 'react-aria-components';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './Accordion.css.ts';

export type AccordionProps = {
  title: string;
  headingLevel?: 2 | 3 | 4;
  children: ReactNode;
} & (
  | { defaultOpen?: boolean; isOpen?: never; onOpenChange?: never }
  | { isOpen: boolean; onOpenChange: (isOpen: boolean) => void; defaultOpen?: never }
);

/** One collapsible section. Put several in an AccordionGroup to join them in one card. */
export function Accordion({ title, headingLevel = 2, defaultOpen, isOpen, onOpenChange, children }: AccordionProps) {
  return (
    <Disclosure
      className={styles.section}
      defaultExpanded={defaultOpen}
      isExpanded={isOpen}
      onExpandedChange={onOpenChange}
    >
      <Heading className={styles.heading} level={headingLevel}>
        <Button className={styles.trigger} slot="trigger">
          {title}
          <span className={styles.chevron}>
            <Icon glyph={ChevronDown} />
          </span>
        </Button>
      </Heading>
      <DisclosurePanel>
        <div className={styles.content}>{children}</div>
      </DisclosurePanel>
    </Disclosure>
  );
}
