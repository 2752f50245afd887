import { isPrompt, type Instant } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { callChat } from './calls.ts';
import { messages, MESSAGES_PER_PAGE } from './contract.ts';
import type { WireMessage } from './message.ts';
import { readPayload } from './payload.ts';

/** Our server's links hold for at least 15 minutes. Their age is counted here, because the device's clock may be wrong. */
const LINK_FRESH_MS = 10 * 60_000;

const CLOCK_ERROR_MS = 86_400_000;

/** The messages of one chat that have reached this device: each once, in the server's order, with no gaps. */
export function createHistory(client: Client, chatId: number) {
  const byId = new Map<number, WireMessage>();
  const linkedAt = new Map<number, number>();
  const codes = new Set<string>();
  /** Everything from the oldest loaded message up to this one is here. A live message may lie beyond a gap. */
  let completeUpToId: number | undefined;
  let oldestId: number | undefined;
  let hasOlder = false;

  let sorted: readonly WireMessage[] | undefined;

  const list = () => (sorted ??= [...byId.values()].sort((a, b) => a.id - b.id));

  function add(message: WireMessage) {
    byId.set(message.id, message);
    sorted = undefined;
    if (message.code) codes.add(message.code);
    const hasLinks = message.files?.length || readPayload(message.additionalPayload, '').files.length;
    if (hasLinks) linkedAt.set(message.id, Date.now());
    else linkedAt.delete(message.id);
  }

  const fetchPage = (lastId?: number) => callChat(client, messages, { chatId, limit: MESSAGES_PER_PAGE, lastId });

  async function loadPage(beforeId?: number): Promise<WireMessage[]> {
    const page = await fetchPage(beforeId);
    page.forEach(add);
    return page;
  }

  const hasOldLinks = (id: number) => Date.now() - (linkedAt.get(id) ?? Infinity) > LINK_FRESH_MS;

  function isOpenPrompt({ additionalPayload }: WireMessage) {
    const { payload } = readPayload(additionalPayload, '');
    return isPrompt(payload) && payload.isEnabled;
  }

  /** Reads again the earlier messages that may have changed: those with ageing links, and unanswered prompts. */
  async function renewBefore(freshFromId: number) {
    for (const message of list().toReversed()) {
      if (message.id >= freshFromId || !(hasOldLinks(message.id) || isOpenPrompt(message))) continue;
      const page = await fetchPage(message.id + 1);
      linkedAt.delete(message.id);
      page.filter(({ id }) => byId.has(id)).forEach(add);
      freshFromId = firstId(page);
    }
  }

  const firstId = (page: WireMessage[]) => Math.min(...page.map(({ id }) => id));

  function noteOldest(page: WireMessage[]) {
    if (page.length > 0) oldestId = firstId(page);
    // The decoder may have dropped a bad row from a full page, so a page that is nearly full may not be the last.
    hasOlder = page.length >= MESSAGES_PER_PAGE - 1;
  }

  const history = {
    add,
    list,
    hasCode: (code: string) => codes.has(code),
    hasOldLinks: () => [...linkedAt.keys()].some(hasOldLinks),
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
      if (knownId !== undefined && page.length > 0) await renewBefore(firstId(page));
    },

    /** Loads all that was written since then by this device's clock. */
    reachBack: async (since: Instant): Promise<void> => {
      await history.catchUp();
      const isShort = () => toInstant(byId.get(oldestId ?? 0)?.createdAt ?? 0) > since - CLOCK_ERROR_MS;
      for (let before; hasOlder && before !== oldestId && isShort();) {
        before = oldestId;
        await history.loadOlder();
      }
    },
  };
  return history;
}

export type History = ReturnType<typeof createHistory>;
