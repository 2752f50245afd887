import type { Declaration, Resource, Role } from '@medcabinet/api/contract';
import { failureMessages, type HealthModule } from '@medcabinet/domain';
import { and, eq, exists, inArray, isNotNull, isNull, ne, or, type Placeholder, type SQL } from 'drizzle-orm';
import * as z from 'zod/mini';
import { notFound, Refusal } from '../calls/refusal.ts';
import { isRecord } from '../calls/validation.ts';
import { countReachableCards, countReachableMembers } from '../cards/access.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { countReachableReports } from '../decryption/access.ts';
import { areas, staffAreas } from '../desk/tables.ts';
import { diaryRights, mayRead, requireDiaryTariff } from '../diary/access.ts';
import { countReachableImports } from '../imports/access.ts';
import { requireLegalTariff } from '../legal/access.ts';
import { countReachableGrants } from '../observers/access.ts';
import { countReachableFiles } from '../files/access.ts';
import { countReachablePayments } from '../payments/access.ts';
import { countReachableDevices } from '../security/access.ts';
import { countReachablePopups } from '../popups/access.ts';
import { persons } from '../profile/tables.ts';
import type { Services } from '../services.ts';
import { countReachableStaff } from '../staff/access.ts';
import { countReachableStudies } from '../studies/access.ts';
import { tasks } from '../tasks/tables.ts';
import type { CountReachable } from './count-reachable.ts';
import { findCaller, type Caller } from './sessions.ts';

export const signInRequired = () => new Refusal(401, { message: failureMessages.sessionExpired });

const isBooked = or(isNull(tasks.price), isNotNull(tasks.paidAt));

/** A caller, or one of a role whom a prepared statement is yet to be told. */
export interface Reacher {
  role: Role;
  accountId: number | Placeholder;
}

/** Each role reaches tasks by a condition of its own, and so needs its own statement. */
export const forEachRole = <Made>(make: (role: Role) => Made): Record<Role, Made> => ({
  patient: make('patient'),
  specialist: make('specialist'),
  admin: make('admin'),
});

/** The condition on `tasks` that lists, single reads and chat events all share. */
export function reachableTasks(db: Database, { role, accountId }: Reacher): SQL | undefined {
  switch (role) {
    case 'patient':
      return eq(tasks.accountId, accountId);
    case 'specialist': {
      const ownAreas = db.select({ id: staffAreas.areaId }).from(staffAreas).where(eq(staffAreas.staffId, accountId));
      const ownSupport = db
        .select()
        .from(areas)
        .where(and(eq(areas.isSupport, true), inArray(areas.id, ownAreas)));
      const isInOwnArea = or(inArray(tasks.areaId, ownAreas), and(ne(tasks.kind, 'consultation'), exists(ownSupport)));
      return and(isBooked, or(eq(tasks.specialistId, accountId), and(isNull(tasks.specialistId), isInOwnArea)));
    }
    case 'admin':
      return isBooked;
  }
}

const reachableTask = forEachRole((role) =>
  prepared((db, { id, accountId }: Slots<{ id: number; accountId: number }>) =>
    db
      .select({ id: tasks.id })
      .from(tasks)
      .where(and(eq(tasks.id, id), reachableTasks(db, { role, accountId }))),
  ),
);

const countReachable: Record<Exclude<Resource, 'diary' | 'ownDiary'>, CountReachable> = {
  grant: countReachableGrants,
  import: countReachableImports,
  labReport: countReachableReports,
  file: countReachableFiles,
  payment: countReachablePayments,
  popup: countReachablePopups,
  device: countReachableDevices,
  task: async (db, { role, accountId }, id) => (await reachableTask[role](db, { id, accountId })).length,
  staff: countReachableStaff,
  study: countReachableStudies,
  card: countReachableCards,
  member: countReachableMembers,
  person: (db, { accountId }, id) => db.$count(persons, and(eq(persons.id, id), eq(persons.accountId, accountId))),
};

export async function canReach(
  db: Database,
  caller: Caller,
  resource: Resource,
  id: number,
  module?: HealthModule,
): Promise<boolean> {
  if (resource === 'diary') return mayRead(await diaryRights(db, caller.accountId, id), module);
  if (resource === 'ownDiary') return (await diaryRights(db, caller.accountId, id)).isOwn;
  return (await countReachable[resource](db, caller, id)) > 0;
}

/**
 * The one access rule, for HTTP and both sockets: 401 without a live token, 403 for another role, and 404 for a
 * resource that is someone else's or nobody's. Returns the caller, or nothing for a public call.
 */
export async function admit(
  services: Services,
  { access, input: schema }: Declaration,
  token: string | undefined,
  input: unknown,
): Promise<Caller | undefined> {
  if (access === 'public') return undefined;
  const caller = await findCaller(services, token);
  if (!caller) throw signInRequired();
  if (!access.roles.includes(caller.role)) throw new Refusal(403, { message: failureMessages.forbidden });
  if (access.tariff === 'legalCloud') await requireLegalTariff(services, caller.accountId);

  for (const [field, resource] of Object.entries(access.owns ?? {})) {
    const id = z.safeParse(schema.shape[field] ?? z.unknown(), isRecord(input) ? input[field] : undefined);
    // A malformed id is left to validation, which refuses it next; an absent one names nothing.
    if (!resource || !id.success || id.data === undefined || id.data === null) continue;
    if (typeof id.data !== 'number' || !(await canReach(services.db, caller, resource, id.data, access.module)))
      throw notFound();
    if (resource === 'ownDiary') await requireDiaryTariff(services, caller.accountId);
  }
  return caller;
}
