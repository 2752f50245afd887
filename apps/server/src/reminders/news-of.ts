import {
  dateInZone,
  formatDayMonth,
  formatMoscowOffset,
  timeInZone,
  type Instant,
  type TaskKind,
} from '@medcabinet/domain';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { labReports } from '../decryption/tables.ts';
import { persons } from '../profile/tables.ts';
import { studies } from '../studies/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { isBooked } from './appointments.ts';
import { isDoseAwaited } from './doses.ts';
import type { Notice } from './tables.ts';
import type { News } from './wording.ts';

/** The diary's front page, because the address of any other names a kind of study or a medicine list. */
const DIARY = '/lk/health';

const CHATS: Record<TaskKind, string> = {
  consultation: '/lk/tasks',
  question: '/lk/tasks/questions',
  support: '/lk/support',
};

const RESULT = 'В личном кабинете готов результат.';

function formatStart(at: Instant, zone: string): string {
  return `${formatDayMonth(dateInZone(at, zone))} в ${timeInZone(at, zone)} (${formatMoscowOffset(at, zone)})`;
}

/** What to tell the patient, or nothing if the notice is no longer true. */
export async function newsOf(db: Database, notice: Notice, timeZone: string): Promise<News | undefined> {
  const { subject, accountId } = notice;
  switch (subject.about) {
    case 'appointment': {
      const { taskId, startsAt } = subject;
      const stands = await db.$count(tasks, and(eq(tasks.id, taskId), eq(tasks.startsAt, startsAt), isBooked));
      if (!stands) return undefined;
      const text = `Напоминаем о записи: ${formatStart(startsAt, timeZone)}.`;
      return { title: 'Напоминание о записи', text, path: `${CHATS.consultation}/${taskId}` };
    }
    case 'dose': {
      if (!(await isDoseAwaited(db, accountId, subject.dose))) return undefined;
      const text = `Напоминание на ${subject.dose.time}: приём по расписанию. Отметьте его в дневнике.`;
      return { title: 'Напоминание по расписанию', text, path: DIARY };
    }
    case 'message':
    case 'conclusion': {
      const isUnread = and(eq(tasks.id, subject.taskId), lt(tasks.patientReadId, subject.messageId));
      const [task] = await db.select({ kind: tasks.kind }).from(tasks).where(isUnread);
      if (!task) return undefined;
      const path = `${CHATS[task.kind]}/${subject.taskId}`;
      return subject.about === 'message'
        ? { title: 'Новое сообщение', text: 'В личном кабинете вас ждёт новое сообщение.', path }
        : { title: 'Готов результат', text: RESULT, path };
    }
    default: {
      const table = subject.about === 'labReport' ? labReports : studies;
      const [kept] = await db
        .select({ id: persons.id })
        .from(table)
        .innerJoin(persons, eq(persons.id, table.personId))
        .where(and(eq(table.id, subject.id), isNull(persons.removedAt)));
      if (!kept) return undefined;
      return subject.about === 'correction'
        ? { title: 'Ответ исправлен', text: 'Ответ в личном кабинете исправлен. Прочитайте новый.', path: DIARY }
        : { title: 'Готов результат', text: RESULT, path: DIARY };
    }
  }
}
