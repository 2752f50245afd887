import { Info, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger, Heading } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Popover } from '../Popover/Popover.tsx';
import * as styles from './InfoPopover.css.ts';

export interface InfoPopoverProps {
  /** The term being explained. It heads the popover and names its button. */
  title: string;
  children: ReactNode;
}

/** An «i» button that explains a term. Unlike a tooltip it opens on touch and may hold links. */
export function InfoPopover({ title, children }: InfoPopoverProps) {
  return (
    <DialogTrigger>
      <IconButton icon={Info} label={`Подробнее: ${title}`} slot={null} />
      <Popover placement="bottom">
        <Dialog className={styles.note}>
          <div className={styles.header}>
            <Heading slot="title" className={styles.title}>
              {title}
            </Heading>
            <IconButton slot="close" icon={X} label="Закрыть" />
          </div>
          <div className={styles.body}>{children}</div>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
