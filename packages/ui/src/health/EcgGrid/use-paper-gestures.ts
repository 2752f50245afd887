import { useEffect, useEffectEvent, useRef, type PointerEvent } from 'react';
import { useMove } from 'react-aria';
import { pointerShare } from '../widget/geometry.ts';

const TAP_PX = 6;

/** Dragging or scrolling sideways pans by that many pixels; a press that hardly moves is a tap at a share of the width. */
export function usePaperGestures(onPan: (px: number) => void, onTap: (share: number) => void) {
  const ref = useRef<HTMLDivElement>(null);
  const pressedAt = useRef(NaN);
  const { moveProps } = useMove({ onMove: ({ deltaX }) => onPan(-deltaX) });
  const scroll = useEffectEvent((event: WheelEvent) => {
    if (Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    event.preventDefault();
    onPan(event.deltaX);
  });
  // React's own wheel listener is passive, and could not stop a trackpad swipe from going back a page.
  useEffect(() => {
    const paper = ref.current;
    paper?.addEventListener('wheel', scroll, { passive: false });
    return () => paper?.removeEventListener('wheel', scroll);
  }, []);
  return {
    ref,
    onPointerDown: (event: PointerEvent<HTMLDivElement>) => {
      pressedAt.current = event.clientX;
      moveProps.onPointerDown?.(event);
    },
    onPointerUp: (event: PointerEvent) => {
      if (Math.abs(event.clientX - pressedAt.current) < TAP_PX) onTap(pointerShare(event).x);
      pressedAt.current = NaN;
    },
  };
}
