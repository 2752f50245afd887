import { useCallback, useState, type RefCallback } from 'react';

export interface Width {
  px: number;
  /** The same width in rem, for deciding how many labels fit when the text is large. */
  rem: number;
}

const BEFORE_MEASURING: Width = { px: 560, rem: 35 };

/** Drawings are laid out in shares of their box; the width only decides how much detail is worth drawing. */
export function useWidth(): [RefCallback<Element>, Width] {
  const [width, setWidth] = useState(BEFORE_MEASURING);
  const ref = useCallback((element: Element | null) => {
    if (!element) return undefined;
    const measure = () => {
      const px = element.getBoundingClientRect().width;
      const rem = px / parseFloat(getComputedStyle(document.documentElement).fontSize);
      if (px > 0) setWidth((known) => (known.px === px && known.rem === rem ? known : { px, rem }));
    };
    measure();
    // A new width can change the height, which inside the observer's own callback would count as a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}
