import type { Client } from '../client/client.ts';
import { outboxOf, type Outbox } from '../outbox/outbox.ts';

/** Where a chat keeps what has not reached the server, so that a reload loses none of it. */
export interface Notebook {
  read: (name: string) => Promise<unknown>;
  write: (name: string, value: unknown) => void;
  withOutbox: (action: (outbox: Outbox) => void) => Promise<unknown>;
}

export function createNotebook({ session }: Client, accountId: () => Promise<number>, chatId: number): Notebook {
  const { token } = session.get();
  // Without the account's id nothing can be stored safely, and the chat works from memory alone.
  const withAccount = (action: (account: number) => unknown) =>
    accountId().then(
      (account) => (session.get().token === token ? action(account) : undefined),
      () => undefined,
    );
  const keyOf = (name: string) => `chat.${chatId}.${name}`;
  return {
    read: (name) => withAccount((account) => session.readDraft(account, keyOf(name))),
    write: (name, value) => void withAccount((account) => session.writeDraft(account, keyOf(name), value)),
    withOutbox: (action) => withAccount((account) => action(outboxOf(session, account))),
  };
}
