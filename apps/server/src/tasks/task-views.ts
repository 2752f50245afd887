import type { PersonName } from '@medcabinet/domain';
import { and, eq, gt, isNotNull, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { forEachRole, reachableTasks } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import { clinicServices } from '../booking/tables.ts';
import { found } from '../calls/refusal.ts';
import { cardClients, cards } from '../cards/tables.ts';
import { sideOf } from '../chat/sides.ts';
import { messages } from '../chat/tables.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { staff } from '../desk/tables.ts';
import { persons } from '../profile/tables.ts';
import { tariffs } from '../tariffs/tables.ts';
import { tasks } from './tables.ts';

export const holders = alias(persons, 'holders');

export const isHolderOfTask = and(eq(holders.accountId, tasks.accountId), eq(holders.isHolder, true));

export const serviceName = sql<string>`coalesce(${clinicServices.name},
  case ${tasks.kind} when 'support' then 'Работа личного кабинета' else 'Вопрос по услугам' end)`;

export function unreadCount(db: Database, caller: Pick<Caller, 'role'>): SQL<number> {
  const { other, readMark } = sideOf(caller);
  // A prompt, or a notice sent for a member of staff, is news to the patient. Other automatic messages are not.
  const isForPatient = and(eq(messages.type, 'auto'), or(isNotNull(messages.authorId), isNotNull(messages.payload)));
  const isNews = or(eq(messages.type, other), caller.role === 'patient' ? isForPatient : undefined);
  return db.$count(messages, and(eq(messages.taskId, tasks.id), isNews, gt(messages.id, tasks[readMark])));
}

const nameOf = <Table extends typeof persons | typeof holders | typeof staff>({
  firstName,
  middleName,
  lastName,
}: Table): Pick<Table, keyof PersonName> => ({ firstName, middleName, lastName });

/** `ids` is a query on `tasks`, whose order is kept. Only its rows are joined, and each carries `total`. */
export function selectViews(db: Database, caller: Pick<Caller, 'role'>, ids: SQLWrapper, total = sql<number>`1`) {
  return (
    db
      .select({
        task: tasks,
        serviceName,
        cardNumber: cards.number,
        tariffName: tariffs.name,
        specialist: {
          id: staff.id,
          ...nameOf(staff),
          speciality: staff.speciality,
          practisingSince: staff.practisingSince,
        },
        person: {
          id: persons.id,
          isHolder: persons.isHolder,
          ...nameOf(persons),
          sex: persons.sex,
          birthDate: persons.birthDate,
        },
        holder: { id: holders.id, ...nameOf(holders), sex: holders.sex, birthDate: holders.birthDate },
        contacts: { phone: accounts.phone, email: accounts.email },
        unreadCount: unreadCount(db, caller),
        total,
      })
      .from(tasks)
      // Through an array, the planner expects a few rows whatever the limit is, and so keeps one plan.
      .innerJoin(sql`unnest(array${ids}) with ordinality as chosen (id, place)`, sql`chosen.id = ${tasks.id}`)
      .leftJoin(clinicServices, eq(clinicServices.id, tasks.serviceId))
      .innerJoin(persons, eq(persons.id, tasks.personId))
      .innerJoin(holders, isHolderOfTask)
      .innerJoin(accounts, eq(accounts.id, tasks.accountId))
      .leftJoin(staff, eq(staff.id, tasks.specialistId))
      .leftJoin(cardClients, eq(cardClients.id, tasks.cardClientId))
      .leftJoin(cards, eq(cards.id, cardClients.cardId))
      .leftJoin(tariffs, eq(tariffs.id, cards.tariffId))
      .orderBy(sql`chosen.place`)
  );
}

/** A task with everything that either side shows beside it. */
export type TaskView = Omit<Awaited<ReturnType<typeof selectViews>>[number], 'total'>;

const selectView = forEachRole((role) =>
  prepared((db, { id, accountId }: Slots<{ id: number; accountId: number }>) => {
    const isThis = and(eq(tasks.id, id), reachableTasks(db, { role, accountId }));
    return selectViews(db, { role }, db.select({ id: tasks.id }).from(tasks).where(isThis));
  }),
);

export async function readTask(db: Database, { role, accountId }: Caller, id: number): Promise<TaskView> {
  const [view] = await selectView[role](db, { id, accountId });
  return found(view);
}
