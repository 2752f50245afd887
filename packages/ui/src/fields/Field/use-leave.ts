import { useEffect, useEffectEvent, useState } from 'react';

/** Gives a ref for a field's root, and calls back when the focus leaves the field as a whole. */
export function useLeave(onLeave: () => void) {
  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  const leave = useEffectEvent(onLeave);

  useEffect(() => {
    if (!root) return undefined;
    const onFocusOut = ({ target, relatedTarget }: FocusEvent) => {
      // Switching to another app, to read an SMS, blurs the control but leaves it active.
      const isSuspended = target === document.activeElement;
      const isInside = relatedTarget instanceof Node && root.contains(relatedTarget);
      const isInOwnPopover = root.querySelector('button[aria-expanded="true"]') !== null;
      if (!isSuspended && !isInside && !isInOwnPopover) leave();
    };
    root.addEventListener('focusout', onFocusOut);
    return () => root.removeEventListener('focusout', onFocusOut);
  }, [root]);

  return setRoot;
}
