import type { Session } from '@medcabinet/api';
import { isTaskClosed, type Task } from '@medcabinet/domain';

/** Raise the number when a task changes its shape. */
const NAME = '1.open-tasks';
const MOST_KEPT = 20;

/** The tasks whose chats can be written to with no network, newest first. */
export const readOpenTasks = (session: Session) => (session.readCopy(NAME) ?? []) as Task[];

export function keepOpenTasks(session: Session, seen: readonly Task[]): void {
  const unseen = readOpenTasks(session).filter(({ id }) => !seen.some((task) => task.id === id));
  const open = [...seen.filter(({ status }) => !isTaskClosed(status)), ...unseen].sort((a, b) => b.id - a.id);
  session.writeCopy(NAME, open.length > 0 ? open.slice(0, MOST_KEPT) : undefined);
}
