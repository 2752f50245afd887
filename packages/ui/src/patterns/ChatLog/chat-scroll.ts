import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { ChatMessage } from './chat-message.ts';
import { useChatWindow } from './chat-window.ts';

const NEAR_END_PX = 48;
const NEAR_START_PX = 120;
/** Room for a divider above the message that the log opens at. */
const HEADROOM_PX = 48;

export interface ChatStart {
  /** The log opens at this message, under a divider, and not at its end. */
  firstUnreadId?: string;
  /** A message that the footer must not push out of view, such as a doctor's conclusion. */
  startAtId?: string;
}

interface Reading {
  isAtEnd: boolean;
  scrollTop: number;
  /** The first message in view and where it ends. Not where it starts: older history may take its name line away. */
  anchor?: { element: HTMLElement; bottom: number };
}

const bottomOf = (element: HTMLElement) => element.offsetTop + element.offsetHeight;

const messagesIn = (log: HTMLElement) => [...log.querySelectorAll<HTMLElement>('[data-message]')];

const elementOf = (log: HTMLElement, id: string | undefined) =>
  id === undefined ? undefined : messagesIn(log).find(({ dataset }) => dataset.message === id);

const idBeingRead = ({ isAtEnd, anchor }: Reading) => (isAtEnd ? undefined : anchor?.element.dataset.message);

function readingOf(log: HTMLElement, before: Reading): Reading {
  const { scrollTop, scrollHeight, clientHeight } = log;
  const element = messagesIn(log).find((each) => bottomOf(each) > scrollTop);
  const isNearEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX && !log.hasAttribute('data-has-later');
  // The log may grow between a scroll and its event. Only moving up leaves the end.
  const isAtEnd = isNearEnd || (before.isAtEnd && scrollTop >= before.scrollTop);
  return { isAtEnd, scrollTop, anchor: element && { element, bottom: bottomOf(element) } };
}

/** Done by hand because Safari has no scroll anchoring, and no browser anchors at the very top. */
function restore(log: HTMLElement, reading: Reading, startId: string | undefined): Reading {
  const { isAtEnd, anchor } = reading;
  if (!isAtEnd) {
    const shift = anchor?.element.isConnected ? bottomOf(anchor.element) - anchor.bottom : 0;
    if (shift !== 0) log.scrollTop += shift;
    return readingOf(log, reading);
  }
  const start = elementOf(log, startId);
  log.scrollTop = start ? start.offsetTop - HEADROOM_PX : log.scrollHeight;
  return readingOf(log, { ...reading, isAtEnd: !start });
}

function lastIdInView(log: HTMLElement): string | undefined {
  const edge = log.scrollTop + log.clientHeight - NEAR_END_PX;
  return messagesIn(log).findLast(({ offsetTop }) => offsetTop < edge)?.dataset.message;
}

/**
 * Follows new messages while the reader is at the end, and otherwise holds still what is being read. Whenever a start
 * changes, a reader at the end is shown that message from its top.
 */
export function useChatScroll(
  messages: readonly ChatMessage[],
  { firstUnreadId, startAtId }: ChatStart,
  onReachStart: () => void,
) {
  const logRef = useRef<HTMLDivElement>(null);
  const reading = useRef<Reading>({ isAtEnd: true, scrollTop: 0 });
  /** Kept until the reader moves or a message comes, because pictures and the footer below it may grow late. */
  const heldId = useRef<string>(undefined);
  /** The furthest message that the reader has had in view. None while they are at the end. */
  const [seenId, setSeenId] = useState<string>();
  const { drawn, centreOn, follow } = useChatWindow(messages);
  const focused = useRef<Element>(null);
  const newest = messages.at(-1);
  const justSentId = newest?.delivery === 'pending' ? newest.id : undefined;
  const arrived = messages.filter(({ delivery }) => delivery !== 'failed' && delivery !== 'pending');
  const placeOf = (id: string | undefined) => arrived.findIndex((message) => message.id === id);
  const lastArrivedId = arrived.at(-1)?.id;

  function moveWindow(log: HTMLElement) {
    // The focus may be on a message that has just left the window.
    if (focused.current?.isConnected === false && document.activeElement === document.body)
      log.focus({ preventScroll: true });
    const isWindowed = drawn.end - drawn.start < messages.length;
    focused.current = isWindowed && log.contains(document.activeElement) ? document.activeElement : null;
    follow(idBeingRead(reading.current));
  }

  function settle() {
    const log = logRef.current;
    if (!log) return;
    const wasAtEnd = reading.current.isAtEnd;
    const held = heldId.current;
    if (wasAtEnd && held !== undefined && !elementOf(log, held) && placeOf(held) >= 0) return centreOn(held);
    reading.current = restore(log, reading.current, held);
    moveWindow(log);
    if (reading.current.isAtEnd) setSeenId(undefined);
    else if (wasAtEnd) setSeenId(heldId.current === firstUnreadId ? lastIdInView(log) : lastArrivedId);
  }
  const settleAfterResize = useEffectEvent(settle);

  function followEnd() {
    heldId.current = undefined;
    reading.current.isAtEnd = true;
  }

  useLayoutEffect(() => {
    heldId.current = undefined;
  }, [lastArrivedId]);

  useLayoutEffect(() => {
    heldId.current = startAtId ?? heldId.current;
  }, [startAtId]);

  useLayoutEffect(() => {
    heldId.current = firstUnreadId ?? heldId.current;
  }, [firstUnreadId]);

  useLayoutEffect(() => {
    if (justSentId !== undefined) followEnd();
  }, [justSentId]);

  useLayoutEffect(settle);

  useLayoutEffect(() => {
    const log = logRef.current;
    if (!log) return undefined;
    const observer = new ResizeObserver(() => settleAfterResize());
    for (const element of [log, ...log.children]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  function onScroll() {
    if (!logRef.current) return;
    const before = reading.current;
    const now = readingOf(logRef.current, before);
    if (now.scrollTop === before.scrollTop) return;
    reading.current = now;
    heldId.current = undefined;
    const inViewId = lastIdInView(logRef.current);
    const further = (id = lastArrivedId) => (placeOf(inViewId) > placeOf(id) ? inViewId : id);
    setSeenId((id) => (now.isAtEnd ? undefined : further(id)));
    moveWindow(logRef.current);
    if (drawn.start === 0 && now.scrollTop < NEAR_START_PX && before.scrollTop >= NEAR_START_PX) onReachStart();
  }

  /** For one who reads without scrolling: the focus goes to the window's edge, and the window follows. */
  function goToEdge(edge: 'first' | 'last') {
    const element = logRef.current && messagesIn(logRef.current).at(edge === 'first' ? 0 : -1);
    element?.focus();
  }

  function goToEnd() {
    followEnd();
    centreOn(undefined);
    setSeenId(undefined);
    // The button that was pressed is about to go.
    logRef.current?.focus({ preventScroll: true });
  }

  const seenUpTo = placeOf(seenId);
  const unseenCount = seenUpTo < 0 ? 0 : arrived.slice(seenUpTo + 1).filter(({ side }) => side === 'other').length;
  return { logRef, onScroll, goToEnd, goToEdge, unseenCount, drawn };
}
