import type { ReactNode, RefObject } from 'react';
import { Dialog } from 'react-aria-components';
import { Popover } from '../../overlays/Popover/Popover.tsx';
import { Calendar } from '../Calendar/Calendar.tsx';
import { RangeCalendar } from '../RangeCalendar/RangeCalendar.tsx';
import * as styles from './DatePicker.css.ts';

const calendars = { Calendar, RangeCalendar };

export type Calendars = typeof calendars;

interface CalendarSheetProps {
  id: string | undefined;
  label: string;
  triggerRef: RefObject<Element | null>;
  onClose: () => void;
  children: (calendars: Calendars) => ReactNode;
}

export function CalendarSheet({ id, label, triggerRef, onClose, children }: CalendarSheetProps) {
  return (
    <Popover placement="bottom end" isOpen onOpenChange={onClose} triggerRef={triggerRef}>
      <Dialog id={id} aria-label={label} className={styles.sheet}>
        {children(calendars)}
      </Dialog>
    </Popover>
  );
}
