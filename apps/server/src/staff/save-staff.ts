import {
  dateInZone,
  dateParts,
  fullYearsSince,
  MOSCOW_ZONE,
  normalizeEmail,
  normalizeName,
  staffProblems,
  type PlainDate,
  type StaffDraft,
} from '@medcabinet/domain';
import { and, eq, inArray } from 'drizzle-orm';
import { forgetAttempts } from '../auth/attempt-limits.ts';
import { hashNewPassword } from '../auth/passwords.ts';
import { endAllSessions } from '../auth/sessions.ts';
import { accounts } from '../auth/tables.ts';
import type { Call } from '../calls/endpoint.ts';
import { found, invalid, refuseAny } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { isUniqueViolation } from '../database/unique-violation.ts';
import { allExist, tidy } from '../desk/named-rows.ts';
import { areas, staff, staffAreas } from '../desk/tables.ts';
import { transact } from '../events/transact.ts';
import { lockSchedules } from '../schedule/lock.ts';
import { openTasksOf, refuseForTasks } from '../schedule/tasks-in-the-way.ts';
import { staffTopics, topics } from '../specialists/tables.ts';

const STILL_BUSY =
  'Сотрудника пока нельзя отключить: за ним есть открытые записи. Передайте их коллегам, завершите или отмените.';

/** So that the last admin cannot lock everybody out, and an unattended screen cannot take the account over. */
const ownProblems = ({ isActive, isAdmin }: StaffDraft, password: string | undefined) => ({
  ...(!isActive && { isActive: 'Себя отключить нельзя' }),
  ...(!isAdmin && { isAdmin: 'Снять права с себя нельзя' }),
  ...(password !== undefined && { password: 'Свой пароль меняют в разделе «Пароль»' }),
});

/** A day is stored, so that the experience grows by itself. An unchanged number keeps its day. */
function practiceStart(years: number | null, stored: PlainDate | null, today: PlainDate): PlainDate | null {
  if (years === null) return null;
  if (stored && fullYearsSince(stored, today) === years) return stored;
  return `${dateParts(today).year - years}-${today.slice(5, 7)}-01`;
}

/** A topic counts only while its area is chosen. */
async function linkAreas(db: Database, staffId: number, { areaIds, topicIds }: StaffDraft) {
  if (!(await allExist(db, areas, areaIds))) throw invalid({ areaIds: 'Одного из выбранных направлений нет в списке' });
  await db.delete(staffAreas).where(eq(staffAreas.staffId, staffId));
  await db.delete(staffTopics).where(eq(staffTopics.staffId, staffId));
  if (areaIds.length > 0)
    await db.insert(staffAreas).values([...new Set(areaIds)].map((areaId) => ({ staffId, areaId })));
  const chosen = await db
    .select()
    .from(topics)
    .where(and(inArray(topics.id, topicIds), inArray(topics.areaId, areaIds)));
  if (chosen.length > 0) await db.insert(staffTopics).values(chosen.map(({ id }) => ({ staffId, topicId: id })));
}

async function storedMember(db: Database, id: number) {
  const [row] = await db
    .select({ role: accounts.role, practisingSince: staff.practisingSince })
    .from(staff)
    .innerJoin(accounts, eq(accounts.id, staff.id))
    .where(eq(staff.id, id));
  return found(row);
}

export async function saveStaff(call: Call, draft: StaffDraft, password: string | undefined, staffId?: number) {
  refuseAny({ ...staffProblems(draft), ...(staffId === call.caller.accountId && ownProblems(draft, password)) });
  const email = normalizeEmail(draft.email);
  const keepsPassword = staffId !== undefined && password === undefined;
  const passwordHash = keepsPassword ? undefined : await hashNewPassword(password ?? '', { email });
  const account = { email, passwordHash, role: draft.isAdmin ? 'admin' : 'specialist' } as const;

  return transact(call, async (transaction) => {
    const { db, now } = transaction;
    await lockSchedules(db);
    const stored = staffId ? await storedMember(db, staffId) : undefined;
    if (staffId && !draft.isActive) refuseForTasks(await openTasksOf(db, staffId), STILL_BUSY);

    const write = staffId
      ? db.update(accounts).set(account).where(eq(accounts.id, staffId)).returning()
      : db
          .insert(accounts)
          .values({ ...account, createdAt: now })
          .returning();
    const [row] = await write.catch((error: unknown) => {
      throw isUniqueViolation(error) ? invalid({ email: 'Этот адрес уже занят сотрудником или пациентом' }) : error;
    });
    const { id } = found(row);
    const member = {
      lastName: normalizeName(draft.lastName),
      firstName: normalizeName(draft.firstName),
      middleName: normalizeName(draft.middleName) || null,
      speciality: tidy(draft.speciality) || null,
      practisingSince: practiceStart(
        draft.yearsOfPractice,
        stored?.practisingSince ?? null,
        dateInZone(now, MOSCOW_ZONE),
      ),
      education: draft.education.trim() || null,
      about: draft.about.trim() || null,
      isActive: draft.isActive,
    };
    await db
      .insert(staff)
      .values({ id, ...member })
      .onConflictDoUpdate({ target: staff.id, set: member });
    await linkAreas(db, id, draft);

    // An open socket keeps the role that it was admitted with.
    if (passwordHash || !draft.isActive || stored?.role !== account.role) await endAllSessions(transaction, id);
    if (passwordHash) await forgetAttempts(db, 'wrongPasswordsByLogin', email);
    return { id };
  });
}
