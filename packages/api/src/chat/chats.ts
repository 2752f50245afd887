import type { Client } from '../client/client.ts';
import { createSignal } from '../client/store.ts';
import { createChangeCheck } from './change-check.ts';
import { listenOverSocket, type ListenToChats } from './chat-socket.ts';
import { createConversation, type Conversation } from './conversation.ts';
import type { ChatSide } from './message.ts';
import { createNotebook } from './notebook.ts';

/** All the chats of one signed-in person. */
export interface Chats {
  /** Listens until the returned function is called. `onTasksChange` means that task lists and counters are stale. */
  connect: (onTasksChange: () => void) => () => void;
  /** The same object each time, so an unsent message is still there when the patient comes back to its chat. */
  conversation: (chatId: number) => Conversation;
  /** Keeps a chat current, and marks it read while the page is visible, until the returned function is called. */
  watch: (chatId: number) => () => void;
  /** Sends what waits in a chat, whether or not it has been opened on this page. */
  resume: (chatId: number) => void;
}

export interface ChatsOptions {
  viewer: ChatSide;
  /** Whose drafts and unsent messages these are. Asked for often, so it should answer from a cache. */
  accountId: () => Promise<number>;
  /** The WebSocket by default. */
  listen?: ListenToChats;
}

const POLL_WITHOUT_SOCKET_MS = 5000;
const GATHER_CHANGES_MS = 300;

export function createChats(client: Client, { viewer, accountId, listen = listenOverSocket }: ChatsOptions): Chats {
  const chats = new Map<number, ReturnType<typeof createConversation>>();
  const tasksChanged = createSignal();
  const reconnected = createSignal();
  const page = typeof document === 'undefined' ? undefined : document;
  let isLive = false;

  function chatOf(chatId: number) {
    const chat =
      chats.get(chatId) ?? createConversation(client, chatId, viewer, createNotebook(client, accountId, chatId));
    chats.set(chatId, chat);
    return chat;
  }

  function connect(onTasksChange: () => void) {
    // A fixed wait, not a debounce: a busy chat must not put the reload off for ever.
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const stopGathering = tasksChanged.subscribe(() => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        onTasksChange();
      }, GATHER_CHANGES_MS);
    });
    const stopListening = listen(client, {
      onEvent: (event) => {
        chats.get(event.chatId)?.receive(event);
        tasksChanged.emit();
      },
      onLiveChange: (isLiveNow) => {
        isLive = isLiveNow;
        if (!isLive) return;
        // The subscription starts just after the connection does; the wait lets the catch-up overlap it.
        setTimeout(reconnected.emit, GATHER_CHANGES_MS);
        tasksChanged.emit();
      },
    });
    // Also in chats that are no longer open: the writer has been promised that these will go.
    const resume = () => chats.forEach(({ outbox }) => outbox.isWaiting() && outbox.resume());
    const stopResuming = reconnected.subscribe(resume);
    const goOnline = () => reconnected.emit();
    page?.defaultView?.addEventListener('online', goOnline);
    return () => {
      clearTimeout(gathering);
      page?.defaultView?.removeEventListener('online', goOnline);
      stopResuming();
      stopGathering();
      stopListening();
    };
  }

  function watch(chatId: number) {
    const { conversation, markRead, leave, needsRefresh } = chatOf(chatId);
    let isRefreshing = false;
    const refresh = () => {
      isRefreshing = true;
      void conversation.refresh().then(() => (isRefreshing = false));
    };
    const hasChanged = createChangeCheck(client, chatId);
    const refreshIfChanged = async () => {
      isRefreshing = true;
      if (await hasChanged()) refresh();
      else isRefreshing = false;
    };
    const poll = setInterval(() => {
      if (isRefreshing || page?.hidden) return;
      if (needsRefresh()) refresh();
      else if (!isLive) void refreshIfChanged();
    }, POLL_WITHOUT_SOCKET_MS);
    const stops = [
      reconnected.subscribe(refresh),
      conversation.subscribe(() => {
        if (!page?.hidden) void markRead().then((wasMarked) => wasMarked && tasksChanged.emit());
      }),
    ];
    const followVisibility = () => (page?.hidden ? leave() : refresh());
    page?.addEventListener('visibilitychange', followVisibility);
    refresh();
    return () => {
      clearInterval(poll);
      stops.forEach((stop) => stop());
      page?.removeEventListener('visibilitychange', followVisibility);
      leave();
    };
  }

  return {
    connect,
    watch,
    conversation: (chatId) => chatOf(chatId).conversation,
    resume: (chatId) => chatOf(chatId).outbox.resume(),
  };
}
