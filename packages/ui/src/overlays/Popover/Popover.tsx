import type { ReactNode, RefObject } from 'react';
import { Popover as AriaPopover, type Placement } from 'react-aria-components';
import * as styles from './Popover.css.ts';

interface PopoverProps {
  /** `trigger` is as wide as the field that opened it. `wide` also fills a phone's width under a narrow field. */
  width?: 'content' | 'trigger' | 'wide';
  placement?: Placement;
  /** With `onOpenChange`, for an opener that decides by itself when it closes. */
  isOpen?: boolean;
  onOpenChange?: (isOpen: boolean) => void;
  /** With `aria-labelledby`, for an opener that is not one of React Aria's triggers. */
  triggerRef?: RefObject<Element | null>;
  'aria-labelledby'?: string;
  children: ReactNode;
}

/** The floating surface of lists, menus and calendars. */
export function Popover({ width = 'content', placement = 'bottom start', children, ...control }: PopoverProps) {
  return (
    <AriaPopover className={styles.popover[width]} placement={placement} offset={6} containerPadding={4} {...control}>
      {children}
    </AriaPopover>
  );
}
