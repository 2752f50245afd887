import { useLayoutEffect, useRef } from 'react';

export const TAB_BAR_HEIGHT = '--mc-tab-bar-height';
export const ACTION_BAR_HEIGHT = '--mc-action-bar-height';

/** Below this height, as at 400% zoom, a bar that stuck would leave no room to read. */
export const SHORT_SCREEN = '(max-height: 420px)';

/** Publishes a bar's height while it is sticky, so that bars stack and the browser scrolls focused controls clear of them. */
export function useBarHeight<Bar extends HTMLElement>(variable: typeof TAB_BAR_HEIGHT | typeof ACTION_BAR_HEIGHT) {
  const barRef = useRef<Bar>(null);
  useLayoutEffect(() => {
    const bar = barRef.current;
    if (!bar) return undefined;
    const { style } = document.documentElement;
    // A variable on the root restyles the whole page, so none is set for a bar that does not stick.
    const publish = () =>
      style.setProperty(variable, getComputedStyle(bar).position === 'sticky' ? `${bar.offsetHeight}px` : '');
    publish();
    const observer = new ResizeObserver(publish);
    observer.observe(bar);
    window.addEventListener('resize', publish);
    return () => {
      observer.disconnect();
      window.removeEventListener('resize', publish);
      style.removeProperty(variable);
    };
  }, [variable]);
  return barRef;
}
