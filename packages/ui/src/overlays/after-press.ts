import { startTransition, useDeferredValue, useState } from 'react';

/** Not a key, whose click has no count: more keys often follow, and they must land in what it has opened. */
function isWithinPress(): boolean {
  if (typeof window === 'undefined') return false;
  // oxlint-disable-next-line typescript/no-deprecated -- React also reads it, to tell how urgent an update is
  const { event } = window;
  return event instanceof MouseEvent && event.isTrusted && event.detail > 0;
}

// Between two dialogs the page would flash, and iOS shows its keyboard only for a focus made within the press.
const dialogCanWait = () =>
  isWithinPress() && !document.querySelector('[data-scrim]') && !CSS.supports('-webkit-touch-callout', 'none');

/** False in the render that a press has caused, so that the press is painted first and the dialog is built after it. */
export function useAfterPress(): boolean {
  const [waits] = useState(dialogCanWait);
  return useDeferredValue(true, !waits);
}

/** The same for a list or a menu: spread it on what opens one. */
export function useOpenAfterPress() {
  const [isOpen, setOpen] = useState(false);
  function onOpenChange(opens: boolean) {
    if (opens && isWithinPress()) startTransition(() => setOpen(true));
    else setOpen(opens);
  }
  return { isOpen, onOpenChange };
}
