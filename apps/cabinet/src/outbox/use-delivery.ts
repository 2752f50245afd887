import { diaryOutboxOf, goesByItself, outboxOf, unsentStatus, type DiaryEntry, type Unsent } from '@medcabinet/api';
import { trackers } from '@medcabinet/domain';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { useClient } from '../app/client-context.ts';
import { useChats } from '../chat/chats-context.ts';
import { refreshDiary } from '../diary/queries.ts';
import { showStoredMark } from '../medicines/stored-mark.ts';

const FIRST_PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 30_000;

const FIRST_TRY_MS = 20_000;

/** A fresh entry is left to the tab in which it was entered. */
const needsSending = (entry: Unsent) =>
  goesByItself(entry) &&
  (entry.isWaiting ||
    entry.enteredAt < performance.timeOrigin ||
    Math.abs(Date.now() - entry.enteredAt) > FIRST_TRY_MS);

/** Keeps sending what waits, whichever page is open. */
export function useDelivery(accountId: number, entries: readonly Unsent[]) {
  const client = useClient();
  const queries = useQueryClient();
  const chats = useChats();
  const diary = diaryOutboxOf(client, accountId);
  const dueCount = entries.filter(goesByItself).length;
  const isAtRisk = entries.some(({ isVolatile }) => isVolatile);

  const resume = useEffectEvent(() => {
    for (const entry of entries.filter(needsSending)) {
      if (entry.kind === 'message') chats.resume(entry.chatId);
      else diary.resume();
    }
  });

  useEffect(() => {
    const resumeNow = () => resume();
    resumeNow();
    const events = ['online', 'focus'];
    events.forEach((name) => addEventListener(name, resumeNow));
    return () => events.forEach((name) => removeEventListener(name, resumeNow));
  }, []);

  // A network that is there but passes nothing fires no event when it recovers.
  useEffect(() => {
    if (dueCount === 0) return undefined;
    let timer: ReturnType<typeof setTimeout>;
    function resumeAfter(pause: number) {
      timer = setTimeout(() => {
        resume();
        resumeAfter(Math.min(pause * 1.5, LONGEST_PAUSE_MS));
      }, pause);
    }
    resumeAfter(FIRST_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [dueCount]);

  useEffect(
    () =>
      diary.onLateDelivery((entry: DiaryEntry) => {
        if (entry.kind === 'dose') showStoredMark(queries, entry.personId, entry.courseId, entry);
        void refreshDiary(
          queries,
          entry.personId,
          entry.kind === 'dose' ? 'MEDICINES' : trackers[entry.trackerId].module,
        );
      }),
    [diary, queries],
  );

  useEffect(() => {
    if (!isAtRisk) return undefined;
    const askBeforeClosing = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askBeforeClosing);
    return () => removeEventListener('beforeunload', askBeforeClosing);
  }, [isAtRisk]);

  function retry(entry: Unsent) {
    if (entry.kind === 'message') chats.conversation(entry.chatId).retry(entry.key);
    else diary.retry(entry.key);
  }

  return {
    retry,
    retryAll: () => entries.filter((entry) => unsentStatus(entry) !== 'refused').forEach(retry),
    remove: ({ key }: Unsent) => outboxOf(client.session, accountId).remove(key),
  };
}
