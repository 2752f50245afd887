import type { chatOperations, ReplyOf } from '@medcabinet/api/contract';
import { choicesProblem, isTaskClosed, messageProblem } from '@medcabinet/domain';
import { and, eq, inArray, lt, lte, max } from 'drizzle-orm';
import { reachableTasks } from '../auth/access-rule.ts';
import type { Handler, Handlers } from '../calls/endpoint.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import { lockTaskFor } from '../desk/assign.ts';
import { followEvents } from '../events/follow-events.ts';
import { transact } from '../events/transact.ts';
import { attachFiles } from '../files/attachments.ts';
import { lockTask, setStatus } from '../tasks/task-changes.ts';
import { tasks } from '../tasks/tables.ts';
import { isInAudience } from './audience.ts';
import { introductionOf } from './introduction.ts';
import { announceChange, postMessage, readMessage, readMessages } from './messages.ts';
import { sideOf, sides } from './sides.ts';
import { messages } from './tables.ts';

type ChatEvents = typeof chatOperations.chatEvents;

interface ChatHandlers extends Handlers<
  Pick<typeof chatOperations, 'chats' | 'messages' | 'sendMessage' | 'readChat'>
> {
  chatEvents: Handler<ChatEvents, AsyncIterable<ReplyOf<ChatEvents>>>;
}

function choicesPayload(senderType: 'client' | 'admin', choices: string[]) {
  const problem = senderType === 'admin' ? choicesProblem(choices) : 'Варианты ответа предлагает только специалист';
  if (problem) throw invalid({ choices: problem });
  return { kind: 'choices' as const, choices: choices.map((choice) => choice.trim()) };
}

export const chatHandlers: ChatHandlers = {
  async chats({ ids }, { db, caller }) {
    const { readMark } = sides[sideOf(caller).other];
    const rows = await db
      .select({ id: tasks.id, lastMessageId: max(messages.id), lastReadId: tasks[readMark] })
      .from(tasks)
      .leftJoin(messages, eq(messages.taskId, tasks.id))
      .where(and(inArray(tasks.id, ids), reachableTasks(db, caller)))
      .groupBy(tasks.id);
    return rows.map((row) => ({ ...row, lastMessageId: row.lastMessageId ?? 0 }));
  },

  messages: ({ chatId, limit, lastId }, call) =>
    readMessages(call, and(eq(messages.taskId, chatId), lastId ? lt(messages.id, lastId) : undefined), limit),

  async sendMessage({ chatId, text, code, files, choices, waitedSeconds }, call) {
    const problem = files?.length && !text.trim() ? undefined : messageProblem(text);
    if (problem) throw invalid({ text: problem });
    const { type } = sideOf(call.caller);
    const offered = choices ? choicesPayload(type, choices) : undefined;
    const authorId = call.caller.accountId;

    const id = await transact(call, async (transaction) => {
      const task = await lockTaskFor(transaction, chatId, call.caller);
      // The desk is our own, so it may always repeat a message safely.
      if (code && (call.settings.hasExtensions || type === 'admin')) {
        const isRepeat = and(eq(messages.taskId, chatId), eq(messages.authorId, authorId), eq(messages.code, code));
        const [earlier] = await transaction.db.select({ id: messages.id }).from(messages).where(isRepeat).limit(1);
        if (earlier) return earlier.id;
      }
      if (isTaskClosed(task.status)) throw new Refusal(409, because('taskClosed'));
      const late = waitedSeconds
        ? { kind: 'late' as const, writtenAt: transaction.now - waitedSeconds * 1000 }
        : undefined;
      const payload = offered ?? (type === 'admin' ? await introductionOf(transaction, chatId, authorId) : late);
      const posted = await postMessage(transaction, task, { type, authorId, text: text.trim(), code, payload });
      await attachFiles(transaction, authorId, files, { taskId: chatId, messageId: posted });
      const isAwaited = task.status === (type === 'admin' ? 'new' : 'info');
      if (isAwaited) await setStatus(transaction, task, 'inProcess');
      return posted;
    });
    return readMessage(call, id);
  },

  readChat: ({ chatId, lastId }, call) =>
    transact(call, async (transaction) => {
      const { type, readMark } = sideOf(call.caller);
      const task = await lockTask(transaction, chatId);
      // The mark stops at a message that exists, so a large `lastId` cannot mark later ones in advance.
      const [newest] = await transaction.db
        .select({ id: max(messages.id) })
        .from(messages)
        .where(and(eq(messages.taskId, chatId), lastId ? lte(messages.id, lastId) : undefined));
      const lastReadId = newest?.id ?? 0;
      if (lastReadId > task[readMark]) {
        await transaction.db
          .update(tasks)
          .set({ [readMark]: lastReadId })
          .where(eq(tasks.id, chatId));
        announceChange(transaction, task, { kind: 'read', readerType: type, lastReadId });
      }
      return true;
    }),

  chatEvents: async (_, call) =>
    followEvents<ReplyOf<ChatEvents>>(call, async (event) => {
      const { db, caller } = call;
      if (event.topic !== 'chat') return undefined;
      const { taskId: chatId, change } = event;
      if (!(await isInAudience(db, caller, event))) return undefined;
      return change.kind === 'message'
        ? { kind: 'message', chatId, message: await readMessage(call, change.messageId) }
        : { ...change, chatId };
    }),
};
