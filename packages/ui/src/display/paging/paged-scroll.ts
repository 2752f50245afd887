import { useCallback, useLayoutEffect, useRef, useState } from 'react';

/** Layout rounds fractional widths, so an edge may be off by this many pixels. */
const SLACK = 2;

function itemsOf(scroller: HTMLElement): HTMLElement[] {
  return [...scroller.children].filter((child) => child instanceof HTMLElement);
}

function visibleRangeOf(scroller: HTMLElement) {
  const [left, right] = [scroller.scrollLeft - SLACK, scroller.scrollLeft + scroller.clientWidth + SLACK];
  const items = itemsOf(scroller);
  const first = Math.max(
    0,
    items.findIndex((item) => item.offsetLeft >= left),
  );
  const last = Math.max(
    first,
    items.findLastIndex((item) => item.offsetLeft + item.offsetWidth <= right),
  );
  return { first, last };
}

function scrollToItem(scroller: HTMLElement, index: number, behavior: ScrollBehavior) {
  const items = itemsOf(scroller);
  const target = items[Math.min(Math.max(index, 0), items.length - 1)];
  scroller.scrollTo({ left: (target?.offsetLeft ?? 0) - (items[0]?.offsetLeft ?? 0), behavior });
}

/** Pages a positioned row that scrolls sideways, and tells which of its children are wholly in view. */
export function usePagedScroll<Row extends HTMLElement>(count: number) {
  const rowRef = useRef<Row>(null);
  const [first, setFirst] = useState(0);
  const [last, setLast] = useState(0);

  useLayoutEffect(() => {
    const row = rowRef.current;
    if (!row || count === 0) return undefined;
    const measure = () => {
      const range = visibleRangeOf(row);
      setFirst(range.first);
      setLast(range.last);
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(row);
    row.addEventListener('scroll', measure, { passive: true });
    return () => {
      observer.disconnect();
      row.removeEventListener('scroll', measure);
    };
  }, [count]);

  const reveal = useCallback((index: number) => {
    const row = rowRef.current;
    if (!row || index < 0) return;
    const range = visibleRangeOf(row);
    if (index < range.first || index > range.last) scrollToItem(row, index, 'instant');
  }, []);

  function turn(direction: -1 | 1) {
    if (rowRef.current) scrollToItem(rowRef.current, first + direction * (last - first + 1), 'auto');
  }

  return { rowRef, first, last, reveal, pager: { hasPrevious: first > 0, hasNext: last < count - 1, onTurn: turn } };
}
