import type { Client } from '../client/client.ts';
import { callChat } from './calls.ts';
import { messages, MESSAGES_PER_PAGE } from './contract.ts';
import type { WireMessage } from './message.ts';

/** The messages of one chat that have reached this device: each once, in the server's order, with no gaps. */
export function createHistory(client: Client, chatId: number) {
  const byId = new Map<number, WireMessage>();
  /** Everything from the oldest loaded message up to this one is here. A live message may lie beyond a gap. */
  let completeUpToId: number | undefined;
  let oldestId: number | undefined;
  let hasOlder = false;

  async function loadPage(beforeId?: number): Promise<WireMessage[]> {
    const page = await callChat(client, messages, { chatId, limit: MESSAGES_PER_PAGE, lastId: beforeId });
    for (const message of page) byId.set(message.id, message);
    return page;
  }

  const firstId = (page: WireMessage[]) => Math.min(...page.map(({ id }) => id));

  function noteOldest(page: WireMessage[]) {
    if (page.length > 0) oldestId = firstId(page);
    // The decoder may have dropped a bad row from a full page, so a page that is nearly full may not be the last.
    hasOlder = page.length >= MESSAGES_PER_PAGE - 1;
  }

  return {
    add: (message: WireMessage) => void byId.set(message.id, message),
    list: () => [...byId.values()].sort((a, b) => a.id - b.id),
    hasOlder: () => hasOlder,
    isLoaded: () => completeUpToId !== undefined,
    loadOlder: async () => noteOldest(await loadPage(oldestId)),

    /** Loads the newest page, and then as many more as it takes to meet what was here before. */
    catchUp: async () => {
      const knownId = completeUpToId;
      let page = await loadPage();
      const newestId = Math.max(0, ...page.map(({ id }) => id));
      if (completeUpToId === undefined) noteOldest(page);
      while (knownId !== undefined && page.length > 0 && firstId(page) > knownId) {
        const beforeId = firstId(page);
        page = (await loadPage(beforeId)).filter(({ id }) => id < beforeId);
      }
      completeUpToId = Math.max(completeUpToId ?? 0, newestId);
    },
  };
}

export type History = ReturnType<typeof createHistory>;
