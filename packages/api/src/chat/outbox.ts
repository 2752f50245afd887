import {
  createFailure,
  failureOf,
  isInconclusive,
  type Failure,
  type FailureKind,
  type UploadedFile,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { silenceKind } from '../client/transport.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { keptFiles } from '../files/uploads.ts';
import { callChat } from './calls.ts';
import { sendMessage } from './contract.ts';
import type { History } from './history.ts';
import type { ChatMessage } from './message.ts';
import type { Notebook } from './notebook.ts';

export interface Written {
  text: string;
  files: UploadedFile[];
  choices?: string[];
}

interface Outgoing extends Written {
  code: string;
  sentAt: number;
  /** Whether it has ever left the device, and so may be on the server already. */
  wasTried?: boolean;
  failure?: Failure;
  /** Whether it goes again by itself once the server answers. */
  isWaiting?: boolean;
  /** The server's id, once it has acknowledged the message. */
  id?: number;
}

const LOST_CONNECTION: FailureKind[] = ['offline', 'unreachable', 'timeout', 'unavailable'];

const isOutgoing = (stored: unknown): stored is Outgoing =>
  isRecord(stored) &&
  typeof stored.code === 'string' &&
  typeof stored.text === 'string' &&
  typeof stored.sentAt === 'number';

const outgoingIn = (stored: unknown) => [stored].flat().filter(isOutgoing);

function toUnsentMessage({ code, text, files, choices, sentAt, failure, isWaiting }: Outgoing): ChatMessage {
  const hasFailed = failure && !(isWaiting && failure.kind === 'offline');
  return {
    id: code,
    side: 'own',
    kind: 'person',
    text,
    files: files.map((file) => ({ ...file, url: '' })),
    payload: choices && { kind: 'choices', choices },
    sentAt,
    delivery: hasFailed ? 'failed' : 'pending',
    failure,
    isWaiting,
  };
}

/** Own messages on their way to the server: sent in the order they were written, and never twice. */
export function createOutbox(
  client: Client,
  chatId: number,
  history: History,
  notebook: Notebook,
  publish: () => void,
) {
  const written = new Map<string, Outgoing>();
  const takenBack = new Set<string>();

  // What an earlier page left unsent comes back as failed: by now the patient may no longer mean to send it.
  let queue = notebook.read('unsent').then((stored) => {
    const messages = outgoingIn(stored);
    for (const message of messages) {
      const files = keptFiles(message.files);
      written.set(message.code, { ...message, files, wasTried: true, failure: createFailure('unreachable') });
    }
    if (messages.length > 0) publish();
  });

  const hasArrived = ({ code, id }: Outgoing) => id !== undefined || history.hasCode(code);

  const unsent = () => [...written.values()].filter((message) => !hasArrived(message));

  const due = () => unsent().filter(({ failure }) => !failure);

  function onChange() {
    const kept = unsent().map(({ code, text, files, choices, sentAt }) => ({ code, text, files, choices, sentAt }));
    notebook.update('unsent', (stored) => {
      const ofOtherTabs = outgoingIn(stored).filter(({ code }) => !written.has(code) && !takenBack.has(code));
      const all = [...ofOtherTabs, ...kept].sort((a, b) => a.sentAt - b.sentAt);
      return all.length > 0 ? all : undefined;
    });
    publish();
  }

  async function deliver(message: Outgoing, repeatsSafely: boolean) {
    if (message.wasTried && !repeatsSafely) await history.catchUp();
    if (hasArrived(message)) return;
    const { text, code, choices } = message;
    const files = message.files.length > 0 ? message.files.map(({ id }) => id) : undefined;
    message.wasTried = true;
    const stored = await callChat(client, sendMessage, { chatId, text, code, files, choices }, repeatsSafely);
    message.id = stored.id;
    history.add({ ...stored, code });
  }

  /** Those behind a message that found no connection stop with it, or they would overtake it. */
  function holdBack(failure: Failure, isWaiting: boolean) {
    for (const message of due()) Object.assign(message, { failure, isWaiting });
  }

  async function attempt(message: Outgoing) {
    if (silenceKind('unreachable') === 'offline') return holdBack(createFailure('offline'), true);
    const repeatsSafely = await client.supports('idempotency');
    try {
      await deliver(message, repeatsSafely);
    } catch (error) {
      const failure = failureOf(error);
      if (isInconclusive(failure)) await history.catchUp().catch(() => undefined);
      if (hasArrived(message)) return;
      // Where a repeat might be stored twice, it is for the writer to ask for one.
      if (LOST_CONNECTION.includes(failure.kind)) holdBack(failure, repeatsSafely);
      else message.failure = failure;
    }
  }

  async function flush() {
    for (let [next] = due(); next; [next] = due()) {
      await attempt(next);
      onChange();
    }
  }

  function release(isMeant: (message: Outgoing) => boolean | undefined) {
    for (const message of unsent().filter(isMeant)) Object.assign(message, { failure: undefined, isWaiting: false });
    queue = queue.then(flush);
    onChange();
  }

  return {
    send: (message: Written) => {
      const code = uniqueKey();
      written.set(code, { ...message, code, sentAt: Date.now() });
      release(({ isWaiting }) => isWaiting);
    },
    /** Takes along all that the connection has held back, so that their order is kept. */
    retry: (code: string) =>
      release((each) => each.code === code || (each.failure && LOST_CONNECTION.includes(each.failure.kind))),
    /** The server answers again: forgets those that arrived after all, and sends those that were waiting. */
    resume: () => {
      queue = queue.then(() => release(({ isWaiting }) => isWaiting));
    },
    isWaiting: () => unsent().some(({ isWaiting }) => isWaiting),
    takeBack: (code: string): Written | undefined => {
      const message = unsent().find((each) => each.code === code && each.failure);
      if (message) {
        written.delete(code);
        takenBack.add(code);
      }
      onChange();
      return message;
    },
    wrote: (code: string) => written.has(code),
    unsent: () => unsent().map(toUnsentMessage),
  };
}
