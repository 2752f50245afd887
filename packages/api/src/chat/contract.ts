import { MAX_CHOICE_LENGTH, MAX_CHOICES, MAX_TEXT_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ANYONE_SIGNED_IN, chatOperation } from '../declaration/declaration.ts';
import { id, nothing, seconds, text } from '../declaration/wire-types.ts';
import { fileIds, wireFile } from '../files/wire.ts';

/** Queries and mutations are POSTed here with a bearer header; the socket sends `{ authorization }` when it connects. */
export const CHAT_PATH = '/graphql';
export const CHAT_KEEPALIVE_MS = 30_000;
export const MESSAGES_PER_PAGE = 20;

export const chatTypeDefs = /* GraphQL */ `
  enum MessageType {
    client
    admin
    auto
  }
  enum ChatEventKind {
    message
    read
    task
  }
  type ChatUser {
    name: String!
  }
  type File {
    id: Int!
    name: String!
    size: Int
    src: String!
    type: String
    fileType: String
    preview: String
  }
  type Message {
    id: Int!
    chatId: Int!
    type: MessageType!
    text: String!
    files: [File!]
    user: ChatUser
    code: String
    additionalPayload: String
    createdAt: Float!
    isRead: Boolean!
  }
  type ChatEvent {
    kind: ChatEventKind!
    chatId: Int!
    message: Message
    readerType: MessageType
    lastReadId: Int
  }
  type Chat {
    id: Int!
    lastMessageId: Int!
    lastReadId: Int!
  }
  type Query {
    chats(ids: [Int!]!): [Chat!]!
    messages(chatId: Int!, limit: Int!, lastId: Int): [Message!]!
  }
  type Mutation {
    sendMessage(
      chatId: Int!
      text: String!
      code: String
      files: [Int!]
      choices: [String!]
      waitedSeconds: Int
    ): Message!
    readChat(chatId: Int!, lastId: Int): Boolean!
  }
  type Subscription {
    chatEvents: ChatEvent!
  }
`;

const messageType = z.enum(['client', 'admin', 'auto']);

const wireMessage = z.strictObject({
  id,
  chatId: id,
  type: messageType,
  text: z.string(),
  files: z.nullish(z.array(wireFile)),
  user: z.nullish(z.strictObject({ name: z.string() })),
  /** The sender's own mark, by which it finds a message whose acknowledgement was lost. */
  code: z.nullish(z.string()),
  /** JSON with a `type`, such as `{"type":"missed_call","enabled":true}`. `"source":"ai"` marks a generated answer. */
  additionalPayload: z.nullish(z.string()),
  createdAt: seconds,
  /** Whether the other side has read it. */
  isRead: z.optional(z.boolean()),
});

const MESSAGE_FIELDS = `id chatId type text user { name } code additionalPayload createdAt isRead
  files { id name size src type fileType preview }`;

/** The specification gives tasks no chat id, so a chat is assumed to have the id of its task. */
const participant = { roles: ANYONE_SIGNED_IN, owns: { chatId: 'task' } } as const;

/** Enough to tell whether a chat has moved on. `lastReadId` is the other side's. Ids that are not the caller's are left out. */
export const chats = chatOperation({
  id: 'chats',
  origin: 'assumed',
  kind: 'query',
  document: 'query ($ids: [Int!]!) { chats(ids: $ids) { id lastMessageId lastReadId } }',
  access: { roles: ANYONE_SIGNED_IN },
  input: z.strictObject({ ids: z.array(id).check(z.maxLength(100)) }),
  reply: z.array(z.strictObject({ id, lastMessageId: z.int(), lastReadId: z.int() })),
});

/** Newest first, starting before `lastId`. */
export const messages = chatOperation({
  id: 'messages',
  origin: 'assumed',
  kind: 'query',
  document: `query ($chatId: Int!, $limit: Int!, $lastId: Int) {
    messages(chatId: $chatId, limit: $limit, lastId: $lastId) { ${MESSAGE_FIELDS} }
  }`,
  access: participant,
  input: z.strictObject({ chatId: id, limit: id.check(z.maximum(100)), lastId: z.nullish(id) }),
  reply: z.array(wireMessage),
});

/** Text, files or both. Staff may add `choices`, which the patient is offered as ready answers. */
export const sendMessage = chatOperation({
  id: 'sendMessage',
  origin: 'assumed',
  kind: 'mutation',
  document: `mutation ($chatId: Int!, $text: String!, $code: String, $files: [Int!], $choices: [String!], $waitedSeconds: Int) {
    sendMessage(chatId: $chatId, text: $text, code: $code, files: $files, choices: $choices, waitedSeconds: $waitedSeconds) { ${MESSAGE_FIELDS} }
  }`,
  access: participant,
  input: z.strictObject({
    chatId: id,
    text: text(MAX_TEXT_LENGTH),
    code: z.nullish(text(100)),
    files: z.nullish(fileIds),
    choices: z.nullish(z.array(text(MAX_CHOICE_LENGTH)).check(z.maxLength(MAX_CHOICES))),
    // How long it lay in the outbox. A span, unlike a time, is right even if the device's clock is not.
    waitedSeconds: z.nullish(z.int32().check(z.minimum(0))),
  }),
  reply: wireMessage,
});

/** Up to `lastId`, so that a message still on its way is not marked as read. Without it, the whole chat. */
export const readChat = chatOperation({
  id: 'readChat',
  origin: 'assumed',
  kind: 'mutation',
  document: 'mutation ($chatId: Int!, $lastId: Int) { readChat(chatId: $chatId, lastId: $lastId) }',
  access: participant,
  input: z.strictObject({ chatId: id, lastId: z.nullish(id) }),
  reply: z.boolean(),
});

/** Everything that happens in the caller's chats: a new or changed message, a side having read up to an id, a task made or changed. */
export const chatEvents = chatOperation({
  id: 'chatEvents',
  origin: 'assumed',
  kind: 'subscription',
  document: `subscription { chatEvents { kind chatId readerType lastReadId message { ${MESSAGE_FIELDS} } } }`,
  access: { roles: ANYONE_SIGNED_IN },
  input: nothing,
  reply: z.strictObject({
    kind: z.enum(['message', 'read', 'task']),
    chatId: id,
    message: z.nullish(wireMessage),
    readerType: z.nullish(messageType),
    lastReadId: z.nullish(id),
  }),
});
