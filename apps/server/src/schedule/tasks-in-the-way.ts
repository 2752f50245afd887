import { formatAppointment, formatShortName, MOSCOW_ZONE, NBSP, taskKindNames } from '@medcabinet/domain';
import { and, eq, notInArray } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from '../tasks/tables.ts';

export function openTasksOf(db: Database, specialistId: number) {
  return db
    .select({ id: tasks.id, kind: tasks.kind, status: tasks.status, startsAt: tasks.startsAt, person: persons })
    .from(tasks)
    .innerJoin(persons, eq(persons.id, tasks.personId))
    .where(and(eq(tasks.specialistId, specialistId), notInArray(tasks.status, ['ended', 'cancelled'])))
    .orderBy(tasks.startsAt, tasks.id);
}

/** Refuses if there are any such tasks, and names each under `tasks.ID`, or `unpaid.ID` for a held slot, which staff cannot open. */
export function refuseForTasks(inTheWay: Awaited<ReturnType<typeof openTasksOf>>, message: string): void {
  if (inTheWay.length === 0) return;
  const named = inTheWay.map(({ id, kind, status, startsAt, person: { firstName, lastName } }): [string, string[]] => {
    const when = startsAt === null ? taskKindNames[kind] : formatAppointment(startsAt, MOSCOW_ZONE);
    if (status === 'unpaid') return [`unpaid.${id}`, [`${when}: пациент сейчас оплачивает эту запись.`]];
    const who = formatShortName({ firstName: firstName ?? undefined, lastName: lastName ?? undefined });
    return [`tasks.${id}`, [`${when} · ${who} · №${NBSP}${id}`]];
  });
  throw new Refusal(409, { message, errors: { request: [message], ...Object.fromEntries(named) } });
}
