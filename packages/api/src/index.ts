export * from './addresses/index.ts';
export * from './auth/index.ts';
export * from './avatar/index.ts';
export * from './cards/index.ts';
export * from './codes/index.ts';
export * from './family/index.ts';
export * from './payments/index.ts';
export * from './profile/index.ts';
export * from './registration/index.ts';
export * from './security/index.ts';
export * from './tariffs/index.ts';
export { createBooker } from './booking/book.ts';
export { loadBookingDays, loadBookingSteps, loadSlots } from './booking/calls.ts';
export type { ListenToChats } from './chat/chat-socket.ts';
export { createChats, type Chats } from './chat/chats.ts';
export { conversationTrouble, type Conversation, type ConversationState } from './chat/conversation.ts';
export type { ChatMessage } from './chat/message.ts';
export { createClient, type Client, type ClientOptions } from './client/client.ts';
export type { Discrepancy } from './client/decode.ts';
export { pollInterval, readPolicy } from './client/read-policy.ts';
export { uniqueKey } from './client/unique-key.ts';
export type { Config } from './config/defaults.ts';
export { loadConfig, resolveConfig } from './config/load-config.ts';
export {
  closeDeskTask,
  createDeskClient,
  loadDeskMember,
  loadDeskTask,
  loadDeskTasks,
  type DeskTask,
} from './desk/calls.ts';
export { createSession, type Session, type SessionState } from './session/session.ts';
export { countUnreadMessages, loadTask, loadTasks } from './tasks/calls.ts';
export { defaultListQuery, formatListQuery, parseListQuery, type ListQuery } from './tasks/list-query.ts';
export type { List } from './tasks/load-list.ts';
export { openHealthSocket, type HealthSocket } from './trackers/health-socket.ts';
