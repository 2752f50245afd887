import { createFailure, FailureError, failureOf, isSameDose, trackers } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { createSignal } from '../client/store.ts';
import { medicinesOf } from '../medicines/courses.ts';
import { storeReadings } from '../trackers/write-readings.ts';
import { outboxOf, type Outbox } from './outbox.ts';
import { mayRepeat, repeatsSafely } from './repeat-safety.ts';
import { inOneTab, oneAtATime } from './take-turns.ts';
import {
  goesByItself,
  isLostConnection,
  unsentStatus,
  type Unsent,
  type UnsentDose,
  type UnsentReading,
} from './unsent.ts';

export type DiaryEntry = UnsentReading | UnsentDose;

export interface DiaryOutbox {
  /**
   * Keeps the entry and sends it. A refusal that comes while the patient waits rejects, and the entry is not kept. On a
   * borrowed device nothing is kept, and a lost connection rejects too.
   */
  submit: (entry: DiaryEntry) => Promise<'stored' | 'unsent'>;
  /** Sends what goes by itself. */
  resume: () => void;
  /** Takes along all that the connection has held back, so that their order is kept. */
  retry: (key: string) => void;
  /** Hears of an entry that has arrived after its `submit` stopped waiting. */
  onLateDelivery: (listener: (entry: DiaryEntry) => void) => () => void;
}

const PATIENCE_MS = 7000;

/** Well within the time for which our server knows a key. An older entry is looked for before it is sent again. */
const KEY_TRUSTED_MS = 14 * 86_400_000;

const isInDiary = (entry: Unsent): entry is Unsent & DiaryEntry => entry.kind === 'reading' || entry.kind === 'dose';

const isSameMark = (one: DiaryEntry, other: DiaryEntry) =>
  one.kind === 'dose' && other.kind === 'dose' && one.courseId === other.courseId && isSameDose(one, other);

function send(client: Client, entry: DiaryEntry, looksFirst: boolean): Promise<void> {
  const { personId, key } = entry;
  return entry.kind === 'reading'
    ? storeReadings(client, { personId, tracker: trackers[entry.trackerId] }, [entry.reading], key, looksFirst)
    : medicinesOf(client, personId).mark(entry.courseId, entry, entry.isTaken, entry.today, { key, looksFirst });
}

function create(client: Client, outbox: Outbox): DiaryOutbox {
  /** Just entered or retried on this page. Without idempotency nothing else is sent. */
  const asked = new Set<string>();
  const awaited = new Set<string>();
  const lateDelivery = createSignal<DiaryEntry>();
  const entries = () => outbox.get().filter(isInDiary);

  async function deliver(entry: Unsent & DiaryEntry, mayBeUnknown: boolean) {
    const { key, wasTried } = outbox.find(entry.key) ?? {};
    if (key && outbox.isOpen()) {
      outbox.update(key, { wasTried: true });
      await send(client, entry, mayBeUnknown && wasTried === true);
      if (!awaited.has(key)) lateDelivery.emit(entry);
      // Retried later, an earlier mark of this dose would undo this one.
      for (const each of entries()) if (each.order < entry.order && isSameMark(each, entry)) outbox.remove(each.key);
    }
    outbox.remove(entry.key);
  }

  /** Resolves with whether the next one may follow. */
  async function attempt(entry: Unsent & DiaryEntry): Promise<boolean> {
    const { key } = entry;
    try {
      const isSafe = await repeatsSafely(client, 'diary-sync');
      const isAsked = asked.delete(key);
      if (isSafe) await deliver(entry, isAsked || Date.now() - entry.enteredAt > KEY_TRUSTED_MS);
      else if (isAsked) await inOneTab(key, () => deliver(entry, true));
      else outbox.update(key, { failure: entry.failure ?? createFailure('unreachable'), isWaiting: false });
      return true;
    } catch (error) {
      const failure = failureOf(error);
      if (!isLostConnection(failure)) {
        outbox.update(key, { failure, isWaiting: false });
        return true;
      }
      // Those behind it stop too, or they would overtake it.
      asked.clear();
      const isWaiting = mayRepeat(client, 'diary-sync');
      for (const each of entries().filter(goesByItself)) outbox.update(each.key, { failure, isWaiting });
      return false;
    }
  }

  const resume = oneAtATime(async () => {
    const tried = new Set<string>();
    const nextDue = () => entries().find((entry) => goesByItself(entry) && !tried.has(entry.key));
    for (let next = nextDue(); next && outbox.isOpen(); next = nextDue()) {
      tried.add(next.key);
      if (!(await attempt(next))) return;
    }
  });

  /** Read from the outbox, since another tab may be the one that sends it. */
  const outcomeOf = (key: string) =>
    new Promise<'stored' | 'unsent'>((resolve, reject) => {
      const timer = setTimeout(() => {
        stop();
        outbox.update(key, { isWaiting: mayRepeat(client, 'diary-sync') });
        resolve('unsent');
      }, PATIENCE_MS);
      const unsubscribe = outbox.subscribe(() => {
        const entry = outbox.find(key);
        if (entry && unsentStatus(entry) === 'sending') return;
        stop();
        if (!entry?.failure || isLostConnection(entry.failure)) return resolve(entry ? 'unsent' : 'stored');
        outbox.remove(key);
        reject(new FailureError(entry.failure));
      });
      function stop() {
        clearTimeout(timer);
        unsubscribe();
        awaited.delete(key);
      }
      awaited.add(key);
    });

  return {
    resume,
    onLateDelivery: lateDelivery.subscribe,
    submit(entry) {
      if (client.session.isBorrowed()) return send(client, entry, false).then(() => 'stored');
      asked.add(entry.key);
      outbox.put(entry);
      resume();
      return outcomeOf(entry.key);
    },
    retry(key) {
      for (const each of entries().filter((entry) => entry.key === key || unsentStatus(entry) === 'held')) {
        asked.add(each.key);
        if (!each.isWaiting) outbox.update(each.key, { failure: undefined });
      }
      resume();
    },
  };
}

const senders = new WeakMap<Outbox, DiaryOutbox>();

/** Readings and dose marks on their way to the server: sent in the order they were entered, and never twice. */
export function diaryOutboxOf(client: Client, accountId: number): DiaryOutbox {
  const outbox = outboxOf(client.session, accountId);
  const sender = senders.get(outbox) ?? create(client, outbox);
  senders.set(outbox, sender);
  return sender;
}
