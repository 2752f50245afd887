import { formatDateTime, formatMoscowOffset } from '@medcabinet/domain';
import { and, eq, gt } from 'drizzle-orm';
import { messages } from '../../chat/tables.ts';
import type { Database } from '../../database/database.ts';
import { staff } from '../../desk/tables.ts';
import { files, uploads } from '../../files/tables.ts';
import { tasks } from '../../tasks/tables.ts';
import { nameOf } from '../names.ts';
import { paragraph } from './paragraph.ts';
import { safeName } from './safe-name.ts';

const PAGE = 200;
const AUTHORS = { client: 'Вы', admin: 'Специалист', auto: 'Кабинет' };

export async function* chatText(db: Database, taskId: number, about: string | undefined, timeZone: string) {
  const [task] = await db.select().from(tasks).where(eq(tasks.id, taskId));
  if (!task) return;
  const attached = await db
    .select({ messageId: uploads.messageId, id: files.id, name: files.name })
    .from(uploads)
    .innerJoin(files, eq(files.id, uploads.fileId))
    .where(eq(uploads.taskId, taskId));
  const filesOf = (messageId: number | null) =>
    attached.filter((file) => file.messageId === messageId).map(({ id, name }) => `Файл: ${safeName(id, name)}`);

  const opened = `Создано ${formatDateTime(task.createdAt, timeZone)} (${formatMoscowOffset(task.createdAt, timeZone)}).`;
  yield paragraph(`Обращение № ${taskId}${about ? `, ${about}` : ''}`, opened, task.description, ...filesOf(null));

  for (let after: number | undefined = 0; after !== undefined;) {
    const page: { message: typeof messages.$inferSelect; author: typeof staff.$inferSelect | null }[] = await db
      .select({ message: messages, author: staff })
      .from(messages)
      .leftJoin(staff, eq(staff.id, messages.authorId))
      .where(and(eq(messages.taskId, taskId), gt(messages.id, after)))
      .orderBy(messages.id)
      .limit(PAGE);
    for (const { message, author } of page) {
      const name = (message.type === 'admin' && nameOf(author)) || AUTHORS[message.type];
      yield paragraph(`${formatDateTime(message.createdAt, timeZone)}, ${name}:`, message.text, ...filesOf(message.id));
    }
    after = page[PAGE - 1]?.message.id;
  }
}
