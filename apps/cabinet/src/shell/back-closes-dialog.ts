import { useDeferredValue, useEffect, useRef } from 'react';
import { useBackButton } from '../app/back-button.ts';

/** Makes the browser's «Назад» close a dialog instead of leaving its page. Call it where it outlives the dialog. */
export function useBackClosesDialog(name: string, isOpen: boolean, close: () => void): void {
  // React throws if a navigation starts within the submit that has just removed the dialog's form.
  const isShown = useDeferredValue(isOpen);
  // The history is reconciled before the next render, when `isShown` is still true.
  const isClosing = useRef(false);
  function stepBack() {
    isClosing.current = isShown;
    close();
  }
  useBackButton(() => isShown && !isClosing.current, stepBack, `dialog.${name}`);
  useEffect(() => {
    isClosing.current = false;
  }, [isShown]);
}
