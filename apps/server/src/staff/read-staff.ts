import { fullYearsSince, type PlainDate } from '@medcabinet/domain';
import { desc, eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { shifts } from '../booking/tables.ts';
import type { Database } from '../database/database.ts';
import { staff, staffAreas } from '../desk/tables.ts';
import { secondFactors } from '../second-factor/tables.ts';
import { staffTopics } from '../specialists/tables.ts';

export async function readStaff(db: Database, today: PlainDate) {
  const rows = await db
    .select({ member: staff, email: accounts.email, role: accounts.role, factorOf: secondFactors.staffId })
    .from(staff)
    .innerJoin(accounts, eq(accounts.id, staff.id))
    .leftJoin(secondFactors, eq(secondFactors.staffId, staff.id))
    .orderBy(desc(staff.isActive), staff.lastName, staff.id);
  const areaLinks = await db.select().from(staffAreas);
  const topicLinks = await db.select().from(staffTopics);
  const allShifts = await db.select().from(shifts);

  return rows.map(({ member: { id, ...member }, email, role, factorOf }) => ({
    id,
    lastName: member.lastName ?? '',
    firstName: member.firstName ?? '',
    middleName: member.middleName ?? '',
    email: email ?? '',
    speciality: member.speciality ?? '',
    yearsOfPractice: member.practisingSince === null ? null : fullYearsSince(member.practisingSince, today),
    education: member.education ?? '',
    about: member.about ?? '',
    areaIds: areaLinks.filter(({ staffId }) => staffId === id).map(({ areaId }) => areaId),
    topicIds: topicLinks.filter(({ staffId }) => staffId === id).map(({ topicId }) => topicId),
    isAdmin: role === 'admin',
    isActive: member.isActive,
    hasSecondFactor: factorOf !== null,
    weeklyMinutes: allShifts
      .filter(({ specialistId }) => specialistId === id)
      .reduce((sum, shift) => sum + shift.endMinute - shift.startMinute, 0),
  }));
}
