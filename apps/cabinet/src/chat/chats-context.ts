import type { Chats, Conversation, ListenToChats } from '@medcabinet/api';
import { createContext, use, useEffect } from 'react';

export const ChatsContext = createContext<Chats | undefined>(undefined);

/** The WebSocket, unless something else is given here, as in stories, which have no network. */
export const ChatTransportContext = createContext<ListenToChats | undefined>(undefined);

export function useChats(): Chats {
  const chats = use(ChatsContext);
  if (!chats) throw new Error('A chat needs a ChatsContext above it');
  return chats;
}

export function useConversation(chatId: number, isShown: boolean): Conversation {
  const chats = useChats();
  useEffect(() => (isShown ? chats.watch(chatId) : undefined), [chats, chatId, isShown]);
  return chats.conversation(chatId);
}
