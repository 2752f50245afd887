import { createContext, use, useEffect, useRef } from 'react';

export const BrandContext = createContext<string | undefined>(undefined);

let lastShown: { heading: HTMLElement; title: string } | undefined;

const TEXT_FIELD = 'textarea, input:not([type=radio], [type=checkbox])';
const OPEN_DIALOG = '[role$=dialog]:not([data-state=closed])';

function isBusyElsewhere(): boolean {
  return Boolean(document.activeElement?.closest(`${TEXT_FIELD}, ${OPEN_DIALOG}`));
}

/**
 * Names the browser tab, and returns a ref for the heading. A router loads no new document, so the heading takes the
 * focus to announce each page or step. The very first page is left to the browser.
 */
export function usePageTitle(title: string, ownBrand?: string) {
  const headingRef = useRef<HTMLHeadingElement>(null);
  const brand = ownBrand ?? use(BrandContext);

  useEffect(() => {
    document.title = brand && brand !== title ? `${title} — ${brand}` : title;
  }, [title, brand]);

  useEffect(() => {
    const heading = headingRef.current;
    if (!heading) return;
    const hasMoved = lastShown && (lastShown.heading !== heading || lastShown.title !== title);
    lastShown = { heading, title };
    if (!hasMoved || isBusyElsewhere()) return;
    heading.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, [title]);

  return headingRef;
}
