import { addDays, type PlainDate } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import { shifts } from '../booking/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { staff, staffAreas } from '../desk/tables.ts';
import { staffTopics } from '../specialists/tables.ts';
import { topicsOf } from '../specialists/topics.ts';
import type { seedSpecialistServices } from './specialist-services.ts';

type AreaIds = Awaited<ReturnType<typeof seedSpecialistServices>>;

interface DemoSpecialist {
  email: string;
  area: keyof AreaIds;
  member: Omit<typeof staff.$inferInsert, 'id'>;
  years: number;
  topics?: string[];
  weekdays: number[];
  hours: [from: number, to: number];
}

const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];

const SPECIALISTS: DemoSpecialist[] = [
  {
    email: 'psychologist@example.org',
    area: 'psychology',
    member: {
      firstName: 'Вера',
      middleName: 'Андреевна',
      lastName: 'Лесная',
      speciality: 'Психолог',
      about: 'Помогает при тревоге, бессоннице и выгорании. Работает в когнитивно-поведенческом подходе.',
      education: 'Демонстрационный университет, клиническая психология.',
    },
    years: 9.5,
    topics: ['Тревога', 'Сон', 'Выгорание', 'Самооценка'],
    weekdays: EVERY_DAY,
    hours: [10, 16],
  },
  {
    email: 'family-psychologist@example.org',
    area: 'psychology',
    member: {
      firstName: 'Олег',
      middleName: 'Ильич',
      lastName: 'Тихонов',
      speciality: 'Семейный психолог',
      about: 'Работает с парами и родителями, поддерживает после утраты.',
      education: 'Демонстрационный университет, психология семьи.',
    },
    years: 21.2,
    topics: ['Тревога', 'Отношения', 'Утрата', 'Одиночество', 'Дети'],
    weekdays: EVERY_DAY,
    hours: [16, 21],
  },
  {
    email: 'dentist@example.org',
    area: 'dentistry',
    member: {
      firstName: 'Марат',
      lastName: 'Пробин',
      speciality: 'Стоматолог',
      about: 'Разбирает снимки и планы лечения, подсказывает, насколько срочно нужен очный приём.',
      education: 'Демонстрационный медицинский университет, стоматология.',
    },
    years: 0.7,
    weekdays: [1, 3, 5, 6],
    hours: [12, 18],
  },
  {
    email: 'lawyer@example.org',
    area: 'law',
    member: {
      firstName: 'Ирина',
      lastName: 'Правдина',
      speciality: 'Юрист',
      about: 'Консультирует по медицинскому страхованию, льготам и спорам с клиниками.',
      education: 'Демонстрационный университет, юриспруденция.',
    },
    years: 11.4,
    weekdays: [1, 2, 3, 4, 5],
    hours: [9, 15],
  },
];

/** They sign in at the desk with the demo doctor's password. */
export async function seedSpecialists(db: Database, today: PlainDate, areaIds: AreaIds, doctorId: number) {
  const { role, passwordHash, createdAt } = onlyRow(await db.select().from(accounts).where(eq(accounts.id, doctorId)));
  for (const { email, area, member, years, topics, weekdays, hours } of SPECIALISTS) {
    const { id } = onlyRow(await db.insert(accounts).values({ role, email, passwordHash, createdAt }).returning());
    await db.insert(staff).values({ ...member, id, practisingSince: addDays(today, -Math.round(years * 365.25)) });
    await db.insert(staffAreas).values({ staffId: id, areaId: areaIds[area] });
    const shift = { specialistId: id, startMinute: hours[0] * 60, endMinute: hours[1] * 60 };
    await db.insert(shifts).values(weekdays.map((weekday) => ({ ...shift, weekday })));
    if (!topics) continue;
    const own = (await topicsOf(db, areaIds[area])).filter(({ name }) => topics.includes(name));
    await db.insert(staffTopics).values(own.map((topic) => ({ staffId: id, topicId: topic.id })));
  }
}
