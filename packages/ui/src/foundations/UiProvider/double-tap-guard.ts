import { useEffect } from 'react';

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

/** A dialog's scrim counts, since a press on it closes the dialog. */
function controlAt(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.matches('[data-scrim]') ? target : target.closest('button, a, label');
}

/**
 * Many people tap twice. When the first tap opens a sheet or the next step, the second lands on whatever has just
 * appeared under the finger, which may be «Выйти» or the button that pays. Such a tap is dropped.
 */
export function useDoubleTapGuard() {
  useEffect(() => {
    let first: { control: Element | null; text?: string | null; click: MouseEvent } | undefined;
    let isTouch = false;

    const notePointer = ({ pointerType }: PointerEvent) => (isTouch = pointerType === 'touch');

    function guard(click: MouseEvent) {
      // A click with no count comes from the keyboard, a screen reader or a label.
      if (click.detail === 0 || !click.isTrusted) return;
      const control = controlAt(click.target);
      const { timeStamp = 0, clientX = 0, clientY = 0 } = first?.click ?? {};
      // Safari does not count taps, so they are timed as well.
      const isQuickTap =
        isTouch &&
        click.timeStamp - timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(click.clientX - clientX, click.clientY - clientY) < FINGER_PX;
      const isSameControl = control === first?.control && control?.textContent === first.text;

      if (control && (click.detail === 2 || isQuickTap) && !isSameControl) {
        click.preventDefault();
        click.stopPropagation();
      } else {
        first = { control, text: control?.textContent, click };
      }
    }

    document.addEventListener('pointerdown', notePointer, true);
    document.addEventListener('click', guard, true);
    return () => {
      document.removeEventListener('pointerdown', notePointer, true);
      document.removeEventListener('click', guard, true);
    };
  }, []);
}
