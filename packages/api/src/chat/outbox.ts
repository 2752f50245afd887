import { createFailure, failureOf, isInconclusive, type Failure } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { keptFiles } from '../files/uploads.ts';
import type { Outbox } from '../outbox/outbox.ts';
import { mayRepeat, repeatsSafely } from '../outbox/repeat-safety.ts';
import { inOneTab, oneAtATime } from '../outbox/take-turns.ts';
import { goesByItself, isLostConnection, type UnsentMessage } from '../outbox/unsent.ts';
import { callChat } from './calls.ts';
import { sendMessage } from './contract.ts';
import type { History } from './history.ts';
import type { ChatMessage, ChatSide } from './message.ts';
import type { Notebook } from './notebook.ts';

export type Written = Pick<UnsentMessage, 'text' | 'files' | 'choices'>;

const LATE_FROM_SECONDS = 120;

function toShown({ key, text, files, choices, enteredAt, failure, isWaiting }: UnsentMessage): ChatMessage {
  const hasFailed = failure && !(isWaiting && failure.kind === 'offline');
  return {
    id: key,
    side: 'own',
    kind: 'person',
    text,
    files: files.map((file) => ({ ...file, url: '' })),
    payload: choices && { kind: 'choices', choices },
    sentAt: enteredAt,
    delivery: hasFailed ? 'failed' : 'pending',
    failure,
    isWaiting,
  };
}

interface Chat {
  chatId: number;
  viewer: ChatSide;
  history: History;
  notebook: Notebook;
  publish: () => void;
}

/** Own messages on their way to the server: sent in the order they were written, and never twice. */
export function createOutbox(client: Client, { chatId, viewer, history, notebook, publish }: Chat) {
  const { token } = client.session.get();
  const written = new Map<string, UnsentMessage>();
  /** Just written or retried on this page. Without idempotency nothing else is sent. */
  const asked = new Set<string>();
  /** Each message as this page last stored it. */
  const keptAs = new Map<string, string>();
  let kept: Outbox | undefined;

  const hasArrived = ({ key }: UnsentMessage) => history.hasCode(key);
  const unsent = () =>
    [...written.values()].filter((message) => !hasArrived(message)).sort((a, b) => a.enteredAt - b.enteredAt);
  const due = () => (client.session.get().token === token ? unsent().filter(goesByItself) : []);

  /** Another tab has sent them, or the patient has removed them. */
  function forgetRemoved() {
    const removed = unsent().filter(({ key }) => keptAs.has(key) && !kept?.find(key));
    for (const { key } of removed) written.delete(key);
    if (removed.length > 0) publish();
  }

  function adoptLeftOver(outbox: Outbox) {
    // At the desk or on a borrowed device someone else may have the screen by now, so it waits to be asked for.
    const isMeant = viewer === 'patient' && !client.session.isBorrowed() && mayRepeat(client, 'idempotency');
    for (const entry of outbox.get()) {
      if (entry.kind !== 'message' || entry.chatId !== chatId || written.has(entry.key)) continue;
      const failure = entry.failure ?? createFailure('unreachable');
      const isWaiting = isMeant && goesByItself(entry);
      written.set(entry.key, { ...entry, files: keptFiles(entry.files), wasTried: true, failure, isWaiting });
      keptAs.set(entry.key, '');
    }
  }

  function store(outbox: Outbox) {
    if (!kept) outbox.subscribe(forgetRemoved);
    kept = outbox;
    adoptLeftOver(outbox);
    forgetRemoved();
    for (const [key, message] of written) {
      const text = JSON.stringify(message);
      if (hasArrived(message)) {
        if (keptAs.delete(key)) outbox.remove(key);
      } else if (keptAs.get(key) !== text) {
        outbox.put(message);
        keptAs.set(key, text);
      }
    }
  }

  const sync = () => notebook.withOutbox(store).then(() => written.size > 0 && publish());

  async function deliver(message: UnsentMessage, isSafe: boolean) {
    if (message.wasTried && !isSafe) await history.reachBack(message.enteredAt);
    if (hasArrived(message) || !due().includes(message)) return;
    const { text, key: code, choices } = message;
    const files = message.files.length > 0 ? message.files.map(({ id }) => id) : undefined;
    const waited = Math.floor((Date.now() - message.enteredAt) / 1000);
    const waitedSeconds = waited >= LATE_FROM_SECONDS ? waited : undefined;
    message.wasTried = true;
    const stored = await callChat(client, sendMessage, { chatId, text, code, files, choices, waitedSeconds }, isSafe);
    history.add({ ...stored, code });
  }

  /** Those behind a message that found no connection stop with it, or they would overtake it. */
  function holdBack(failure: Failure, isWaiting: boolean) {
    asked.clear();
    for (const message of due()) Object.assign(message, { failure, isWaiting });
  }

  /** Resolves with whether the next one may follow. */
  async function attempt(message: UnsentMessage): Promise<boolean> {
    let isSafe = mayRepeat(client, 'idempotency');
    try {
      isSafe = await repeatsSafely(client, 'idempotency');
      const isAsked = asked.delete(message.key);
      if (isSafe) await deliver(message, true);
      else if (isAsked) await inOneTab(message.key, () => deliver(message, false));
      else Object.assign(message, { failure: message.failure ?? createFailure('unreachable'), isWaiting: false });
    } catch (error) {
      const failure = failureOf(error);
      if (isInconclusive(failure) && failure.kind !== 'offline') await history.catchUp().catch(() => undefined);
      if (hasArrived(message)) return true;
      if (!isLostConnection(failure)) Object.assign(message, { failure, isWaiting: false });
      // Where a repeat might be stored twice, it is for the writer to ask for one.
      else holdBack(failure, isSafe);
      return !isLostConnection(failure);
    }
    return true;
  }

  const resume = oneAtATime(async () => {
    await sync();
    for (let [next] = due(); next; [next] = due()) {
      const goesOn = await attempt(next);
      await sync();
      if (!goesOn) return;
    }
  });

  void sync();

  return {
    send: (message: Written) => {
      const key = uniqueKey();
      const enteredAt = Math.max(Date.now(), ...unsent().map((each) => each.enteredAt));
      written.set(key, { ...message, kind: 'message', chatId, key, enteredAt });
      asked.add(key);
      publish();
      void sync();
      resume();
    },
    /** Takes along all that the connection has held back, so that their order is kept. */
    retry: (key: string) =>
      void sync().then(() => {
        for (const message of unsent().filter((each) => each.key === key || isLostConnection(each.failure))) {
          Object.assign(message, { failure: undefined, isWaiting: false });
          asked.add(message.key);
        }
        publish();
        resume();
      }),
    /** The server answers again: forgets those that arrived after all, and sends those that were waiting. */
    resume,
    isWaiting: () => unsent().some(({ isWaiting }) => isWaiting),
    takeBack: (key: string): Written | undefined => {
      const message = unsent().find((each) => each.key === key && each.failure);
      if (!message) return undefined;
      written.delete(key);
      kept?.remove(key);
      publish();
      return message;
    },
    wrote: (key: string) => written.has(key),
    unsent: () => unsent().map(toShown),
  };
}
