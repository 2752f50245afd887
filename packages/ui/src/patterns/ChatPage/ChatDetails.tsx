import { ChevronDown, ChevronUp } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './ChatPage.css.ts';

/** One copy of the content, which styles alone make a column or a collapsible block, so that a resize loses no state. */
export function ChatDetails({ title, children }: { title: string; children: ReactNode }) {
  const panelId = useId();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className={styles.details}>
      <Button className={styles.toggle} aria-expanded={isOpen} aria-controls={panelId} onPress={() => setOpen(!isOpen)}>
        {title}
        <Icon glyph={isOpen ? ChevronUp : ChevronDown} />
      </Button>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and must do so by keyboard */}
      <section id={panelId} className={styles.panel} aria-label={title} tabIndex={0}>
        <div className={styles.detailsHeading}>
          <Heading level={2} size="card">
            {title}
          </Heading>
        </div>
        {children}
      </section>
    </div>
  );
}
