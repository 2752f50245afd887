import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog, DialogTrigger } from 'react-aria-components';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { Popover } from '../../overlays/Popover/Popover.tsx';
import * as styles from './DatePicker.css.ts';

interface CalendarButtonProps<Value> {
  label: string;
  isDisabled: boolean | undefined;
  onPick: (value: Value) => void;
  /** Draws the calendar. Its `onChange` also closes the popover. */
  children: (onChange: (value: Value) => void) => ReactNode;
}

export function CalendarButton<Value>({ label, isDisabled, onPick, children }: CalendarButtonProps<Value>) {
  return (
    <DialogTrigger>
      <IconButton icon={CalendarDays} label={`Открыть календарь: ${label}`} isDisabled={isDisabled} />
      <Popover placement="bottom end">
        <Dialog aria-label={label} className={styles.sheet}>
          {({ close }) =>
            children((value) => {
              onPick(value);
              close();
            })
          }
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
