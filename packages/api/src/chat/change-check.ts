import type { Client } from '../client/client.ts';
import { callChat } from './calls.ts';
import { chats } from './contract.ts';

/** An edited message, such as an answered prompt, moves neither mark, so the messages are still read now and then. */
const MAX_CHECKS_SKIPPED = 5;

/** Tells in a few bytes whether a polled chat is worth reading again. In doubt it says yes. */
export function createChangeCheck(client: Client, chatId: number): () => Promise<boolean> {
  let seen: string | undefined;
  let skipped = 0;
  return async () => {
    const [chat] = await callChat(client, chats, { ids: [chatId] }).catch(() => []);
    const marks = chat && `${chat.lastMessageId} ${chat.lastReadId}`;
    const hasChanged = marks === undefined || marks !== seen || skipped >= MAX_CHECKS_SKIPPED;
    seen = marks;
    skipped = hasChanged ? 0 : skipped + 1;
    return hasChanged;
  };
}
