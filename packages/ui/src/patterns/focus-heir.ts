import { useLayoutEffect, useRef } from 'react';

/** A pressed button that then disappears would drop the focus to the top of the page. The heir takes it instead. */
export function useFocusHeir<Heir extends HTMLElement>(isButtonGone: boolean) {
  const heirRef = useRef<Heir>(null);
  const wasPressed = useRef(false);

  useLayoutEffect(() => {
    if (!isButtonGone || !wasPressed.current) return;
    wasPressed.current = false;
    if (document.activeElement === document.body) heirRef.current?.focus({ preventScroll: true });
  }, [isButtonGone]);

  function notePress() {
    wasPressed.current = true;
  }

  return { heirRef, notePress };
}
