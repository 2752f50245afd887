import { MAX_TASKS_PER_REQUEST, type InputOf, type operations } from '@medcabinet/api/contract';
import { formatShortName } from '@medcabinet/domain';
import { and, desc, eq, isNotNull } from 'drizzle-orm';
import { reachableTasks } from '../auth/access-rule.ts';
import type { Caller } from '../auth/sessions.ts';
import { invalid } from '../calls/refusal.ts';
import { toSeconds } from '../calls/wire-values.ts';
import type { Database } from '../database/database.ts';
import { staff } from '../desk/tables.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from '../tasks/tables.ts';

const shortName = ({ firstName, lastName }: Record<'firstName' | 'lastName', string | null>) =>
  formatShortName({ firstName: firstName ?? '', lastName: lastName ?? '' });

export async function listFeedback(db: Database, caller: Caller, input: InputOf<typeof operations.deskFeedback>) {
  const [first, last] = input.range ?? [0, Infinity];
  if (last < first) throw invalid({ range: 'Конец диапазона раньше его начала' });
  const where = and(reachableTasks(db, caller), isNotNull(tasks.feedbackAt), input.has_claim && isNotNull(tasks.claim));

  const rows = await db
    .select({ task: tasks, patient: persons, specialist: staff })
    .from(tasks)
    .innerJoin(persons, eq(persons.id, tasks.personId))
    .leftJoin(staff, eq(staff.id, tasks.specialistId))
    .where(where)
    .orderBy(desc(tasks.feedbackAt), desc(tasks.id))
    .offset(first)
    .limit(Math.min(last - first + 1, MAX_TASKS_PER_REQUEST));
  const data = rows.map(({ task, patient, specialist }) => ({
    id: task.id,
    left_at: toSeconds(task.feedbackAt ?? task.createdAt),
    patient_name: shortName(patient),
    specialist_name: specialist && shortName(specialist),
    rating: task.rating,
    thank_text: task.thanks,
    pretension_text: task.claim,
  }));
  return { data, total: await db.$count(tasks, where) };
}
