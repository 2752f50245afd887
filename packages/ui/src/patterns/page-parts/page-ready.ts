import { createContext, use, useEffect, useLayoutEffect, useRef } from 'react';

/** Calls `show` once a page that has just opened has its data. Returns what stops the waiting. */
export type WaitForPage = (show: () => void) => () => void;

export const PageReadyContext = createContext<WaitForPage | undefined>(undefined);

/** Marks the page as waiting until it is ready. That is set on the element, so showing the page renders nothing again. */
export function useShownWhenReady() {
  const pageRef = useRef<HTMLDivElement>(null);
  const wait = use(PageReadyContext);
  useLayoutEffect(() => void pageRef.current?.toggleAttribute('data-waiting', Boolean(wait)), [wait]);
  useEffect(() => {
    // Effects start the requests, and those of the screen around the page run after this one.
    const begun = Promise.resolve().then(() => wait?.(() => pageRef.current?.removeAttribute('data-waiting')));
    return () => void begun.then((stop) => stop?.());
  }, [wait]);
  return pageRef;
}
