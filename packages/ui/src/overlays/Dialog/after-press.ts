import { useDeferredValue, useState } from 'react';

function canWait(): boolean {
  if (typeof window === 'undefined') return false;
  // oxlint-disable-next-line typescript/no-deprecated -- React also reads it, to tell how urgent an update is
  const { event } = window;
  // A key is often followed by more, which must land in the dialog. Such a click has no count.
  const isPress = event instanceof MouseEvent && event.isTrusted && event.detail > 0;
  // Between two dialogs the page would flash, and iOS shows its keyboard only for a focus made within the press.
  return isPress && !document.querySelector('[data-scrim]') && !CSS.supports('-webkit-touch-callout', 'none');
}

/** False in the render that a press has caused, so that the press is painted first and the dialog is built after it. */
export function useAfterPress(): boolean {
  const [waits] = useState(canWait);
  return useDeferredValue(true, !waits);
}
