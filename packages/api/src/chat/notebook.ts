import type { Client } from '../client/client.ts';

/** Where a chat keeps what has not reached the server, so that a reload loses none of it. */
export interface Notebook {
  read: (name: string) => Promise<unknown>;
  write: (name: string, value: unknown) => void;
  /** For what another tab may have added to meanwhile. */
  update: (name: string, change: (stored: unknown) => unknown) => void;
}

export function createNotebook({ session }: Client, accountId: () => Promise<number>, chatId: number): Notebook {
  // Without the account's id nothing can be stored safely, and the chat works from memory alone.
  const withAccount = (action: (account: number) => unknown) => accountId().then(action, () => undefined);
  const keyOf = (name: string) => `chat.${chatId}.${name}`;
  return {
    read: (name) => withAccount((account) => session.readDraft(account, keyOf(name))),
    write: (name, value) => void withAccount((account) => session.writeDraft(account, keyOf(name), value)),
    update: (name, change) =>
      void withAccount((account) =>
        session.writeDraft(account, keyOf(name), change(session.readDraft(account, keyOf(name)))),
      ),
  };
}
