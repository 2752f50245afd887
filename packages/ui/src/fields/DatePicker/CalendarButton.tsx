import { CalendarDays } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useOverlayTrigger } from 'react-aria';
import { ButtonContext } from 'react-aria-components';
import { useOverlayTriggerState } from 'react-stately';
import { IconButton } from '../../actions/IconButton/IconButton.tsx';
import { lazyPopover } from '../../overlays/Popover/lazy-popover.tsx';
import type { Calendars } from './CalendarSheet.tsx';

// The sheet weighs some 40 kB, and a date is usually typed or left as it is.
const sheet = /* @__PURE__ */ lazyPopover(async () => (await import('./CalendarSheet.tsx')).CalendarSheet);

interface CalendarButtonProps<Value> {
  label: string;
  isDisabled: boolean | undefined;
  onPick: (value: Value) => void;
  /** Draws one of the calendars. Its `onChange` also closes the popover. */
  children: (calendars: Calendars, onChange: (value: Value) => void) => ReactNode;
}

export function CalendarButton<Value>({ label, isDisabled, onPick, children }: CalendarButtonProps<Value>) {
  const triggerRef = useRef<HTMLButtonElement>(null);
  const state = useOverlayTriggerState({});
  const { triggerProps, overlayProps } = useOverlayTrigger({ type: 'dialog' }, state, triggerRef);
  const close = () => state.close();

  function pick(value: Value) {
    onPick(value);
    close();
  }

  return (
    <>
      <ButtonContext value={{ ...triggerProps, ...sheet.intent, ref: triggerRef, isPressed: state.isOpen }}>
        <IconButton icon={CalendarDays} label={`Открыть календарь: ${label}`} isDisabled={isDisabled} />
      </ButtonContext>
      <sheet.LazyPopover
        isOpen={state.isOpen}
        id={overlayProps.id}
        label={label}
        triggerRef={triggerRef}
        onClose={close}
      >
        {(calendars) => children(calendars, pick)}
      </sheet.LazyPopover>
    </>
  );
}
