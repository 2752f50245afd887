import { createFailure, failureOf, isInconclusive, type Failure } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { callChat } from './calls.ts';
import { sendMessage } from './contract.ts';
import type { History } from './history.ts';
import type { ChatMessage } from './message.ts';
import type { Notebook } from './notebook.ts';

interface Outgoing {
  code: string;
  text: string;
  sentAt: number;
  failure?: Failure;
  /** The server's id, once it has acknowledged the message. */
  id?: number;
}

const isOutgoing = (stored: unknown): stored is Outgoing =>
  isRecord(stored) &&
  typeof stored.code === 'string' &&
  typeof stored.text === 'string' &&
  typeof stored.sentAt === 'number';

/** Own messages on their way to the server: sent in the order they were written, and never twice. */
export function createOutbox(
  client: Client,
  chatId: number,
  history: History,
  notebook: Notebook,
  publish: () => void,
) {
  const written = new Map<string, Outgoing>();

  // What an earlier page left unsent comes back as failed: by now the patient may no longer mean to send it.
  let queue = notebook.read('unsent').then((stored) => {
    const messages = [stored].flat().filter(isOutgoing);
    for (const message of messages) written.set(message.code, { ...message, failure: createFailure('unreachable') });
    if (messages.length > 0) publish();
  });

  const hasArrived = ({ code, id }: Outgoing) => id !== undefined || history.list().some((each) => each.code === code);

  const unsent = () => [...written.values()].filter((message) => !hasArrived(message));

  function onChange() {
    const kept = unsent().map(({ code, text, sentAt }) => ({ code, text, sentAt }));
    notebook.write('unsent', kept.length > 0 ? kept : undefined);
    publish();
  }

  async function deliver(message: Outgoing, isRepeat: boolean) {
    try {
      const repeatsSafely = await client.supports('idempotency');
      if (isRepeat && !repeatsSafely) await history.catchUp();
      if (hasArrived(message)) return;
      const stored = await callChat(
        client,
        sendMessage,
        { chatId, text: message.text, code: message.code },
        repeatsSafely,
      );
      message.id = stored.id;
      history.add({ ...stored, code: message.code });
    } catch (error) {
      if (isInconclusive(failureOf(error))) await history.catchUp().catch(() => undefined);
      message.failure = failureOf(error);
    } finally {
      onChange();
    }
  }

  function enqueue(message: Outgoing, isRepeat: boolean) {
    written.set(message.code, message);
    queue = queue.then(() => deliver(message, isRepeat));
    onChange();
  }

  return {
    send: (text: string) => enqueue({ code: uniqueKey(), text, sentAt: Date.now() }, false),
    retry: (code: string) => {
      const message = written.get(code);
      if (message?.failure) enqueue({ ...message, failure: undefined }, true);
    },
    /** Forgets those that the history shows to have arrived after all. */
    settle: () => void queue.then(onChange),
    wrote: (code: string) => written.has(code),
    unsent: (): ChatMessage[] =>
      unsent().map(({ code, text, sentAt, failure }) => {
        const delivery = failure ? 'failed' : 'pending';
        return { id: code, side: 'own', kind: 'person', text, files: [], sentAt, delivery, failure };
      }),
  };
}
