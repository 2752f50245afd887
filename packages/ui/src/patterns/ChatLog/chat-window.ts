import { useDeferredValue, useState } from 'react';
import type { ChatMessage } from './chat-message.ts';

const DRAWN = 100;
/** How many of them lie above the first one in view. */
const DRAWN_ABOVE = 40;
/** How many messages the reader may pass before the window follows. */
const SLACK = 15;
/** After a jump to the end these come first, and the rest in the background. */
const DRAWN_FIRST = 25;

interface Place {
  /** The message that the window is built around. None while the reader is at the end. */
  id?: string;
  /** The newest message when the window last moved. Those up to it come and go without being announced. */
  heardId?: string;
}

/** The stretch of a long chat that is drawn: from `start` up to, but not including, `end`. */
export function useChatWindow(messages: readonly ChatMessage[]) {
  const [place, setPlace] = useState<Place>({});
  const indexOf = (id: string | undefined) => (id === undefined ? -1 : messages.findIndex((each) => each.id === id));
  const centre = indexOf(place.id);
  const lastStart = Math.max(0, messages.length - DRAWN);
  const centreBefore = indexOf(useDeferredValue(place.id));
  const hasJumped = centreBefore >= 0 && centreBefore + DRAWN < lastStart;
  const startAtEnd = hasJumped ? messages.length - DRAWN_FIRST : lastStart;
  const start = centre < 0 ? startAtEnd : Math.min(lastStart, Math.max(0, centre - DRAWN_ABOVE));

  function centreOn(id: string | undefined) {
    if (id === place.id) return;
    const newest = messages.findLast(({ delivery }) => delivery !== 'failed' && delivery !== 'pending');
    setPlace({ id, heardId: lastStart > 0 ? newest?.id : undefined });
  }

  function follow(id: string | undefined) {
    if (id === undefined || centre < 0 || Math.abs(indexOf(id) - centre) > SLACK) centreOn(id);
  }

  const end = Math.min(messages.length, start + DRAWN);
  return { drawn: { start, end, heardEnd: indexOf(place.heardId) }, centreOn, follow };
}
