import { useRef, type DOMAttributes, type PointerEvent } from 'react';
import { pointerShare } from '../widget/geometry.ts';

type Point = { x: number; y: number };

interface PlotGestures {
  onHover: (point: Point | undefined) => void;
  onTap: (point: Point) => void;
  /** −1 asks for the earlier page, as pulling the plot to the right does. */
  onSwipe: (pages: -1 | 1) => void;
}

const SWIPE_PX = 48;

export function usePlotGestures({ onHover, onTap, onSwipe }: PlotGestures): DOMAttributes<HTMLElement> {
  const start = useRef<Point>(undefined);
  function finish(event: PointerEvent) {
    if (!start.current) return;
    const [across, down] = [event.clientX - start.current.x, event.clientY - start.current.y];
    start.current = undefined;
    if (Math.hypot(across, down) < SWIPE_PX) onTap(pointerShare(event));
    else if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? -1 : 1);
  }
  return {
    onPointerDown: ({ button, clientX, clientY }) => {
      start.current = button === 0 ? { x: clientX, y: clientY } : undefined;
    },
    onPointerUp: finish,
    onPointerMove: (event) => event.pointerType === 'mouse' && onHover(pointerShare(event)),
    onPointerLeave: () => {
      start.current = undefined;
      onHover(undefined);
    },
  };
}
