import { MAX_TASKS_PER_REQUEST, type InputOf, type operations } from '@medcabinet/api/contract';
import { isTaskClosed, taskStatusLooks, type TaskStatus } from '@medcabinet/domain';
import { and, desc, eq, gt, isNotNull, not, or, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { reachableTasks } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import { clinicServices } from '../booking/tables.ts';
import { found, invalid } from '../calls/refusal.ts';
import { cardClients, cards } from '../cards/tables.ts';
import { sideOf } from '../chat/sides.ts';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import { containsWords } from '../database/search.ts';
import { staff } from '../desk/tables.ts';
import { persons } from '../profile/tables.ts';
import { tariffs } from '../tariffs/tables.ts';
import { tasks } from './tables.ts';

type ListInput = InputOf<typeof operations.tasks>;

const holders = alias(persons, 'holders');

const CLOSED_STATUSES = (Object.keys(taskStatusLooks) as TaskStatus[]).filter(isTaskClosed);

const serviceName = sql<string>`coalesce(${clinicServices.name},
  case ${tasks.kind} when 'support' then 'Работа личного кабинета' else 'Вопрос по услугам' end)`;

const dueAt = sql`coalesce(${tasks.startsAt}, ${tasks.callAt})`;

export function unreadCount(db: Database, caller: Caller): SQL<number> {
  const { other, readMark } = sideOf(caller);
  // A prompt, or a notice sent for a member of staff, is news to the patient. Other automatic messages are not.
  const isForPatient = and(eq(messages.type, 'auto'), or(isNotNull(messages.authorId), isNotNull(messages.payload)));
  const isNews = or(eq(messages.type, other), caller.role === 'patient' ? isForPatient : undefined);
  return db.$count(messages, and(eq(messages.taskId, tasks.id), isNews, gt(messages.id, tasks[readMark])));
}

function selectViews(db: Database, caller: Caller, where: SQL | undefined) {
  return db
    .select({
      task: tasks,
      serviceName,
      cardNumber: cards.number,
      tariffName: tariffs.name,
      specialist: staff,
      person: persons,
      holder: holders,
      contacts: { phone: accounts.phone, email: accounts.email },
      unreadCount: unreadCount(db, caller),
    })
    .from(tasks)
    .leftJoin(clinicServices, eq(clinicServices.id, tasks.serviceId))
    .innerJoin(persons, eq(persons.id, tasks.personId))
    .innerJoin(holders, and(eq(holders.accountId, tasks.accountId), eq(holders.isHolder, true)))
    .innerJoin(accounts, eq(accounts.id, tasks.accountId))
    .leftJoin(staff, eq(staff.id, tasks.specialistId))
    .leftJoin(cardClients, eq(cardClients.id, tasks.cardClientId))
    .leftJoin(cards, eq(cards.id, cardClients.cardId))
    .leftJoin(tariffs, eq(tariffs.id, cards.tariffId))
    .where(and(reachableTasks(db, caller), where));
}

/** A task with everything that either side shows beside it. */
export type TaskView = Awaited<ReturnType<typeof selectViews>>[number];

export async function readTask(db: Database, caller: Caller, id: number): Promise<TaskView> {
  const [view] = await selectViews(db, caller, eq(tasks.id, id));
  return found(view);
}

function matching(caller: Caller, filter: ListInput['filter'] = {}) {
  const { search = '', is_active: isActive, is_favorite: isFavourite, task_type: kind } = filter;
  const names = [persons.lastName, persons.firstName, persons.middleName];
  // A patient's own name would match every task of theirs.
  const patientName =
    caller.role === 'patient'
      ? names.map((name) => sql`case when ${persons.isHolder} then null else ${name} end`)
      : [...names, holders.lastName, holders.firstName];
  const isClosed = sql`(${tasks.status} in ${CLOSED_STATUSES})`;
  return and(
    containsWords([sql`'№' || ${tasks.id}`, serviceName, tasks.description, ...patientName], search),
    isActive === undefined ? undefined : isActive ? not(isClosed) : isClosed,
    isFavourite === undefined ? undefined : eq(tasks.isFavourite, isFavourite === 1),
    kind && eq(tasks.kind, kind),
  );
}

export async function listTasks<Wire>(
  db: Database,
  caller: Caller,
  input: ListInput,
  toWire: (view: TaskView) => Wire,
  also: { where?: SQL; order?: SQL[] } = {},
) {
  const [first, last] = input.range ?? [0, Infinity];
  if (last < first) throw invalid({ range: 'Конец диапазона раньше его начала' });
  const [field, direction] = input.sort ?? ['id', 'DESC'];
  const column = { id: tasks.id, new_messages_client: unreadCount(db, caller), appointment_at: dueAt }[field];
  const where = and(matching(caller, input.filter), also.where);

  const views = await selectViews(db, caller, where)
    .orderBy(
      ...(also.order ?? []),
      sql`${column} ${direction === 'ASC' ? sql`asc` : sql`desc`} nulls last`,
      desc(tasks.id),
    )
    .offset(first)
    .limit(Math.min(last - first + 1, MAX_TASKS_PER_REQUEST));
  return { data: views.map(toWire), total: await db.$count(selectViews(db, caller, where).as('matching')) };
}
