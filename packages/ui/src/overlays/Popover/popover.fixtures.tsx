import { useEffect, useRef, type ReactNode } from 'react';

interface OpenedProps {
  /** Room for what opens, in pixels. */
  height: number;
  /** A tooltip opens on keyboard focus, everything else on a press. */
  by?: 'press' | 'focus';
  children: ReactNode;
}

/** Opens the overlay of the first button inside it, so that a story at rest shows it. */
export function Opened({ height, by = 'press', children }: OpenedProps) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const button = ref.current?.querySelector('button');
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', bubbles: true }));
    button?.focus();
    if (by === 'press') button?.click();
    // The font may arrive later and move the button; a resize has the overlay placed again.
    void document.fonts.ready.then(() => dispatchEvent(new Event('resize')));
  }, [by]);
  return (
    <div ref={ref} style={{ minHeight: height }}>
      {children}
    </div>
  );
}
