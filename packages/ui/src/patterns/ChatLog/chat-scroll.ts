import { useLayoutEffect, useRef, useState } from 'react';
import type { ChatMessage } from './chat-message.ts';

const NEAR_END_PX = 48;
const NEAR_START_PX = 120;

interface Reading {
  isAtEnd: boolean;
  scrollTop: number;
  /** The first message in view and where it ends. Not where it starts: older history may take its name line away. */
  anchor?: { element: HTMLElement; bottom: number };
}

const bottomOf = (element: HTMLElement) => element.offsetTop + element.offsetHeight;

function readingOf(log: HTMLElement, before: Reading): Reading {
  const { scrollTop, scrollHeight, clientHeight } = log;
  const element = [...log.querySelectorAll<HTMLElement>('[data-message]')].find((each) => bottomOf(each) > scrollTop);
  // The log may grow between a scroll and its event. Only moving up leaves the end.
  const isAtEnd =
    scrollHeight - scrollTop - clientHeight < NEAR_END_PX || (before.isAtEnd && scrollTop >= before.scrollTop);
  return { isAtEnd, scrollTop, anchor: element && { element, bottom: bottomOf(element) } };
}

/** Done by hand because Safari has no scroll anchoring, and no browser anchors at the very top. */
function restore(log: HTMLElement, reading: Reading): Reading {
  const { isAtEnd, anchor } = reading;
  const shift = anchor?.element.isConnected ? bottomOf(anchor.element) - anchor.bottom : 0;
  if (isAtEnd) log.scrollTop = log.scrollHeight;
  else if (shift !== 0) log.scrollTop += shift;
  return readingOf(log, reading);
}

/** Follows new messages while the reader is at the end, and otherwise holds still what is being read. */
export function useChatScroll(messages: readonly ChatMessage[], onReachStart: () => void) {
  const logRef = useRef<HTMLDivElement>(null);
  const reading = useRef<Reading>({ isAtEnd: true, scrollTop: 0 });
  /** The newest message at the moment when the reader scrolled away from the end. */
  const [leftAtId, setLeftAtId] = useState<string>();
  const newest = messages.at(-1);
  const justSentId = newest?.delivery === 'pending' ? newest.id : undefined;

  useLayoutEffect(() => {
    if (justSentId !== undefined) reading.current.isAtEnd = true;
  }, [justSentId]);

  useLayoutEffect(() => {
    if (logRef.current) reading.current = restore(logRef.current, reading.current);
  });

  useLayoutEffect(() => {
    const log = logRef.current;
    if (!log) return undefined;
    const observer = new ResizeObserver(() => {
      reading.current = restore(log, reading.current);
    });
    for (const element of [log, ...log.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function onScroll() {
    if (!logRef.current) return;
    const before = reading.current;
    const now = readingOf(logRef.current, before);
    reading.current = now;
    setLeftAtId((id) => (now.isAtEnd ? undefined : (id ?? newest?.id)));
    if (now.scrollTop < NEAR_START_PX && before.scrollTop >= NEAR_START_PX) onReachStart();
  }

  function goToEnd() {
    reading.current.isAtEnd = true;
    setLeftAtId(undefined);
    // The button that was pressed is about to go.
    logRef.current?.focus({ preventScroll: true });
  }

  const leftAt = messages.findIndex(({ id }) => id === leftAtId);
  const unseenCount = leftAt < 0 ? 0 : messages.slice(leftAt + 1).filter(({ side }) => side === 'other').length;
  return { logRef, onScroll, goToEnd, unseenCount };
}
