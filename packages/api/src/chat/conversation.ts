import { failureOf, isInconclusive, uploadedAmong, type Failure, type Uploads } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { createStore, type Store } from '../client/store.ts';
import { createUploads } from '../files/uploads.ts';
import { callChat } from './calls.ts';
import type { ChatEvent } from './chat-socket.ts';
import { readChat } from './contract.ts';
import { createHistory } from './history.ts';
import { toMessage, wireTypeOf, type ChatMessage, type ChatSide, type WireMessage } from './message.ts';
import type { Notebook } from './notebook.ts';
import { createOutbox } from './outbox.ts';

export interface ConversationState {
  isLoaded: boolean;
  /** Why the latest messages could not be loaded. Those already here stay. */
  failure?: Failure;
  /** Oldest first, with unsent ones last. */
  messages: ChatMessage[];
  /** The first message that came while the reader was away from the chat. */
  firstUnreadId?: string;
  older: 'none' | 'available' | 'loading' | 'failed';
}

export interface Conversation extends Store<ConversationState> {
  chatId: number;
  /** The line being typed. It outlives a reload, and `send` clears it. */
  draft: Store<string> & { set: (text: string) => void };
  /** The files chosen for it. Those already uploaded outlive a reload. */
  uploads: Uploads<File>;
  refresh: () => Promise<void>;
  loadOlder: () => Promise<void>;
  /** Sends the text with the uploaded files. */
  send: (text: string) => void;
  /** Sends a ready answer, or a question with ready answers, and leaves the draft alone. */
  say: (text: string, choices?: string[]) => void;
  retry: (messageId: string) => void;
  /** Takes a failed message back into the draft. */
  edit: (messageId: string) => void;
}

/** Why the chat is behind or a message is stuck, as one line to show by the composer. */
export function conversationTrouble({ messages, failure, older }: ConversationState): string | undefined {
  const { failure: stuck, isWaiting } = messages.findLast((message) => message.failure) ?? {};
  if (isWaiting) return 'Сообщение не дошло до сервера. Оно отправится, когда появится связь.';
  if (stuck && isInconclusive(stuck)) return 'Сообщение не дошло до сервера. Нажмите под ним «Повторить».';
  if (stuck) return `Сообщение не отправлено. ${Object.values(stuck.fields ?? {})[0] ?? stuck.message}`;
  if (failure && messages.length > 0) return `Новые сообщения не загружаются. ${failure.message}`;
  return older === 'failed' ? 'Не удалось загрузить ранние сообщения. Попробуйте ещё раз.' : undefined;
}

export function createConversation(client: Client, chatId: number, viewer: ChatSide, notebook: Notebook) {
  const state = createStore<ConversationState>({ isLoaded: false, messages: [], older: 'none' });
  const history = createHistory(client, chatId);
  const outbox = createOutbox(client, { chatId, viewer, history, notebook, publish: () => publish() });
  const draft = createStore('');
  const uploads = createUploads(client);
  let readByOtherSideId = 0;
  let markedReadId = 0;
  let wasAway = true;

  void notebook.read('text').then((stored) => typeof stored === 'string' && draft.get() === '' && draft.set(stored));
  draft.subscribe(() => notebook.write('text', draft.get() || undefined));
  void notebook.read('files').then(uploads.restore);
  let keptFileIds = '';
  uploads.subscribe(() => {
    // Progress changes many times a second, and storage need not hear of it.
    const files = uploadedAmong(uploads.get());
    const fileIds = files.map(({ id }) => id).join();
    if (fileIds !== keptFileIds) notebook.write('files', files.length > 0 ? files : undefined);
    keptFileIds = fileIds;
  });

  /** A message that has not changed stays the same object, so a long history is not read or drawn again. */
  const shownAs = new WeakMap<WireMessage, ChatMessage>();

  function toShown(wire: WireMessage): ChatMessage {
    const ownId = wire.code && outbox.wrote(wire.code) ? wire.code : undefined;
    const known = shownAs.get(wire);
    const isNowRead = known?.delivery === 'sent' && wire.id <= readByOtherSideId;
    if (known && !isNowRead && known.id === (ownId ?? known.id)) return known;
    const message = {
      ...toMessage(wire, viewer, readByOtherSideId, client.config.origins.chat),
      ...(ownId && { id: ownId }),
    };
    shownAs.set(wire, message);
    return message;
  }

  function publish(change: Partial<ConversationState> = {}) {
    const stored = history.list();
    const lastRead = stored.findLast((message) => message.type === wireTypeOf[viewer] && message.isRead);
    readByOtherSideId = Math.max(readByOtherSideId, lastRead?.id ?? 0);
    const shown = stored.map(toShown);
    state.set({ ...state.get(), isLoaded: history.isLoaded(), messages: [...shown, ...outbox.unsent()], ...change });
  }

  const olderWhenIdle = () => (history.hasOlder() ? 'available' : 'none');

  const conversation: Conversation = {
    chatId,
    get: state.get,
    subscribe: state.subscribe,
    draft,
    uploads,
    send: (text) => {
      outbox.send({ text: text.trim(), files: uploadedAmong(uploads.get()) });
      draft.set('');
      uploads.clear();
    },
    say: (text, choices) => outbox.send({ text: text.trim(), files: [], choices }),
    edit: (messageId) => {
      const message = outbox.takeBack(messageId);
      if (!message) return;
      draft.set([message.text, ...(message.choices ?? []), draft.get()].filter(Boolean).join('\n'));
      uploads.restore(message.files);
    },
    retry: outbox.retry,
    refresh: () =>
      history
        .catchUp()
        .then(outbox.resume)
        .then(
          () => publish({ failure: undefined, ...(state.get().older === 'none' && { older: olderWhenIdle() }) }),
          (error: unknown) => publish({ failure: failureOf(error) }),
        ),
    loadOlder: async () => {
      if (state.get().older === 'loading' || !history.hasOlder()) return;
      publish({ older: 'loading' });
      publish({ older: await history.loadOlder().then(olderWhenIdle, () => 'failed' as const) });
    },
  };

  function receive({ message, readerType, lastReadId }: ChatEvent) {
    if (message) history.add(message);
    if (lastReadId && readerType !== wireTypeOf[viewer]) readByOtherSideId = Math.max(readByOtherSideId, lastReadId);
    publish();
  }

  function noteFirstUnread() {
    if (!wasAway || !history.isLoaded()) return;
    wasAway = false;
    const first = history
      .list()
      .find(({ id, type, isRead }) => type !== wireTypeOf[viewer] && !isRead && id > markedReadId);
    if (first) publish({ firstUnreadId: `#${first.id}` });
  }

  function leave() {
    wasAway = true;
    if (state.get().firstUnreadId) publish({ firstUnreadId: undefined });
  }

  /** Resolves with whether there was anything to mark. After a failure the next change tries again. */
  async function markRead(): Promise<boolean> {
    noteFirstUnread();
    const lastId = history.list().findLast((message) => message.type !== wireTypeOf[viewer])?.id ?? 0;
    if (!history.isLoaded() || lastId <= markedReadId) return false;
    markedReadId = lastId;
    return callChat(client, readChat, { chatId, lastId }).catch(() => {
      markedReadId = 0;
      return false;
    });
  }

  const needsRefresh = () => state.get().failure !== undefined || outbox.isWaiting() || history.hasOldLinks();

  return { conversation, receive, markRead, leave, needsRefresh, outbox };
}
