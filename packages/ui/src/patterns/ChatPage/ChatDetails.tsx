import { ChevronDown, ChevronUp, PanelRightClose, PanelRightOpen } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Heading } from '../../foundations/Heading/Heading.tsx';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import * as styles from './ChatPage.css.ts';

/**
 * One copy of the content, so that a resize loses no state. Styles alone make it a block, which starts closed, or a
 * column, which starts open.
 */
export function ChatDetails({ title, children }: { title: string; children: ReactNode }) {
  const panelId = useId();
  const [isOpen, setOpen] = useState(false);
  const [isColumnFolded, setColumnFolded] = useState(false);
  return (
    <div className={styles.details} data-folded={isColumnFolded || undefined}>
      <div className={styles.detailsHeading}>
        <Heading level={2} size="card">
          {title}
        </Heading>
      </div>
      <div className={styles.fold}>
        <IconButton
          icon={isColumnFolded ? PanelRightOpen : PanelRightClose}
          label={isColumnFolded ? 'Развернуть сведения' : 'Свернуть сведения'}
          onPress={() => setColumnFolded(!isColumnFolded)}
        />
      </div>
      <Button className={styles.toggle} aria-expanded={isOpen} aria-controls={panelId} onPress={() => setOpen(!isOpen)}>
        {title}
        <Icon glyph={isOpen ? ChevronUp : ChevronDown} />
      </Button>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and must do so by keyboard */}
      <section id={panelId} className={styles.panel} aria-label={title} tabIndex={0}>
        {children}
      </section>
    </div>
  );
}
