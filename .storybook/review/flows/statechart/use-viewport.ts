import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type PointerEvent } from 'react';
import { flushSync } from 'react-dom';
import { useSize } from '../../chrome/use-size.ts';
import type { Layout, Rectangle } from './layout.ts';

const ZOOM = { least: 0.2, readable: 0.85, most: 1.6 };
const SCROLLBAR = 12;

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

/** Pans by scrolling or dragging, zooms by buttons or pinching, and keeps `followed` in view. */
export function useViewport(layout: Layout, followed: Rectangle | undefined) {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const [chosen, setChosen] = useState<number | 'whole'>();

  const across = (size.width - SCROLLBAR) / layout.width;
  const whole = clamp(Math.min(across, (size.height - SCROLLBAR) / layout.height), ZOOM.least, 1);
  const zoom = chosen === 'whole' ? whole : (chosen ?? clamp(across, ZOOM.readable, 1));

  const follow = useEffectEvent((isGliding: boolean) => {
    if (!followed) return;
    ref.current?.scrollTo({
      left: (followed.left + followed.width / 2) * zoom - size.width / 2,
      top: (followed.top + followed.height / 2) * zoom - size.height / 2,
      behavior: isGliding && !matchMedia('(prefers-reduced-motion: reduce)').matches ? 'smooth' : 'instant',
    });
  });
  const isWhole = chosen === 'whole';
  useLayoutEffect(() => follow(false), [size, isWhole]);
  useEffect(() => follow(true), [followed]);

  /** The point at `x`, `y` of the viewport stays where it is. */
  function zoomBy(factor: number, x = size.width / 2, y = size.height / 2) {
    const { scrollLeft = 0, scrollTop = 0 } = ref.current ?? {};
    const next = clamp(zoom * factor, ZOOM.least, ZOOM.most);
    flushSync(() => setChosen(next));
    ref.current?.scrollTo(((scrollLeft + x) * next) / zoom - x, ((scrollTop + y) * next) / zoom - y);
  }

  const pinch = useEffectEvent((event: WheelEvent) => {
    if (!ref.current || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    const { left, top } = ref.current.getBoundingClientRect();
    zoomBy(Math.exp(-clamp(event.deltaY, -20, 20) / 100), event.clientX - left, event.clientY - top);
  });
  // React's own wheel listener is passive, and so could not stop the page from zooming.
  useEffect(() => {
    const element = ref.current;
    const listener = (event: WheelEvent) => pinch(event);
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  const dragging = {
    onPointerDown({ currentTarget, target, pointerId, pointerType }: PointerEvent<HTMLElement>) {
      const isOnBackground = target instanceof Element && target !== currentTarget && !target.closest('button');
      if (pointerType === 'mouse' && isOnBackground) currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ currentTarget, pointerId, movementX, movementY }: PointerEvent<HTMLElement>) {
      if (currentTarget.hasPointerCapture(pointerId)) currentTarget.scrollBy(-movementX, -movementY);
    },
  };

  return { ref, dragging, zoom, zoomBy, isWhole, toggleWhole: () => setChosen(isWhole ? undefined : 'whole') };
}
