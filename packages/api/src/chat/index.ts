export type { ListenToChats } from './chat-socket.ts';
export { createChats, type Chats } from './chats.ts';
export { conversationTrouble, type Conversation, type ConversationState } from './conversation.ts';
export type { ChatMessage } from './message.ts';
