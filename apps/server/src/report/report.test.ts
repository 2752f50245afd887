import { operations } from '@medcabinet/api/contract';
import { EMPTY_MEDICAL_CARD, labKindOf, labMeasureOf, REPORT_SECTIONS } from '@medcabinet/domain';
import { eq, sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { labReports } from '../decryption/tables.ts';
import { files } from '../files/tables.ts';
import { medicalCardVersions } from '../medical-card/tables.ts';
import { medicineCourses, medicineTakes } from '../medicines/tables.ts';
import { grants } from '../observers/tables.ts';
import { persons } from '../profile/tables.ts';
import { NOON, openClinic } from '../testing/clinic.ts';
import { pdfPages } from '../testing/pdf-text.ts';
import { readings } from '../trackers/tables.ts';
import { womensCalendars } from '../womens-calendar/tables.ts';
import { gatherReport, scopeOf } from './gather.ts';
import { drawReport } from './pdf/draw-report.ts';

const clinic = await openClinic();
const { services, anna, doctor } = clinic;
const { db } = services;
const SCOPE = { start: '2027-03-01', end: '2027-03-10', timeZone: 'Europe/Moscow' };

async function newPatient(details = { birthDate: '1960-05-20', sex: 'male' }) {
  const user = await clinic.addPatient();
  const clientId = (await user.read(operations.profile)).id;
  await db.update(persons).set(details).where(eq(persons.id, clientId));
  const gather = async ({ sections = REPORT_SECTIONS, ...scope } = {}) =>
    gatherReport(services, await scopeOf(services, { ...SCOPE, clientId, ...scope }), sections);
  const pages = async (changes) => pdfPages(new Blob([await drawReport(await gather(changes))]));
  return {
    ...user,
    clientId,
    gather,
    pages,
    text: async (changes) => (await pages(changes)).join(' '),
    request: { ...SCOPE, clientId, sections: [...REPORT_SECTIONS] },
    measure: (metric, rows) =>
      db
        .insert(readings)
        .values(rows.map(([at, fields]) => ({ personId: clientId, metric, takenAt: Date.parse(at), fields }))),
    fillCard: (card) =>
      db
        .insert(medicalCardVersions)
        .values({ personId: clientId, savedAt: NOON, card: { ...EMPTY_MEDICAL_CARD, ...card } }),
  };
}

const PRESSURES = [
  ['2027-02-28T23:59+03:00', { high: 250, low: 150 }],
  ['2027-03-01T04:00+03:00', { high: 150, low: 90 }],
  ['2027-03-01T11:59+03:00', { high: 141, low: 86 }],
  ['2027-03-01T18:00+03:00', { high: 120, low: 80 }],
  ['2027-03-02T00:30+03:00', { high: 88, low: 58 }],
  ['2027-03-02T08:00+03:00', { high: 120, low: 70 }],
];

describe('the pages', () => {
  test('give morning, evening and period means of each pressure series apart', async () => {
    const patient = await newPatient();
    await patient.measure('accurate-pressure', PRESSURES);
    await patient.measure('pressure', [['2027-03-01T08:00+03:00', { high: 200, low: 120 }]]);
    const text = await patient.text();
    expect(text).toContain('01.03.2027, пн 146/88 ▲ (2) 120/80 (1) — 137/85 (3)');
    expect(text).toContain('02.03.2027, вт 120/70 (1) — 88/58 ▼ (1) 104/64 (2)');
    expect(text).toContain('Среднее за период 124/77 (5) 200/120 ▲ (1) Утро, 04–12 ч 137/82 (3) 200/120 ▲ (1)');
    expect(text).toContain('Измерений от 140/90 2 из 5 1 из 1 Измерений ниже 90/60 1 из 5 0 из 1');
    expect(text).not.toMatch(/степень|гиперто/i);
  });

  test.each([
    [[134, 135, 136], 80, true],
    [[120, 120, 120], 85, true],
    [[134, 134, 135], 84, false],
    [[139, 139], 89, false],
  ])('hold the days of %j over %i against the home threshold', async (highs, low, isReached) => {
    const patient = await newPatient();
    const days = highs.map((high, day) => [`2027-03-0${day + 1}T08:00+03:00`, { high, low }]);
    await patient.measure('accurate-pressure', days);
    expect((await patient.text()).includes('достигает порога для домашних измерений (135/85)')).toBe(isReached);
  });

  test('date a crisis that the means hide, for an adult', async () => {
    const [adult, child] = [await newPatient(), await newPatient({ birthDate: '2015-01-01' })];
    for (const patient of [adult, child]) {
      await patient.measure('accurate-pressure', [
        ['2027-03-01T08:00+03:00', { high: 180, low: 90 }],
        ['2027-03-01T08:30+03:00', { high: 110, low: 70 }],
        ['2027-03-02T08:00+03:00', { high: 179, low: 109 }],
        ['2027-03-03T23:30+03:00', { high: 150, low: 110 }],
      ]);
    }
    expect((await adult.pages())[0]).toContain('дни с измерением от 180/110: 03.03.2027, 01.03.2027.');
    expect(await child.text()).not.toMatch(/180\/110|135\/85/);
  });

  test("follow the patient's clock over a change to summer time", async () => {
    const patient = await newPatient();
    await patient.measure('accurate-pressure', [
      ['2026-03-28T17:30+01:00', { high: 111, low: 71 }],
      ['2026-03-29T18:30+02:00', { high: 122, low: 72 }],
    ]);
    const text = await patient.text({ start: '2026-03-28', end: '2026-03-29', timeZone: 'Europe/Berlin' });
    expect(text).toContain('28.03.2026, сб — — 111/71 (1) 111/71 (1) 29.03.2026, вс — 122/72 (1) —');
    expect(text).toContain('Europe/Berlin (UTC+1, UTC+2)');
  });

  test.each(['2019-12-27', '2009-03-05'])('give no adult mark or norm to a child born on %s', async (birthDate) => {
    const child = await newPatient({ birthDate });
    await child.measure('accurate-pressure', PRESSURES);
    await child.measure('pulse', [['2027-03-02T08:00Z', { value: 115 }]]);
    await child.measure('weight', [['2027-03-02T08:00Z', { value: 22, height: 120 }]]);
    const text = await child.text();
    expect(text).toContain('146/88 (2)');
    expect(text).not.toMatch(/▲|▼|140\/90|норма \d|ИМТ/);
  });

  test('average a total over the days that have one', async () => {
    const patient = await newPatient();
    await patient.measure('activity', [
      ['2027-03-02T05:00Z', { steps: 1000 }],
      ['2027-03-02T17:00Z', { steps: 3000 }],
      ['2027-03-04T08:00Z', { steps: 6000 }],
      ['2027-03-05T08:00Z', { minutes: 30 }],
    ]);
    expect(await patient.text()).toContain(
      'Активность 5 000 шагов в день 4 000 шагов 6 000 шагов 3 2 Время в движении 30 мин в день',
    );
  });

  test('count the doses that have come due, and show a change of dose', async () => {
    const patient = await newPatient();
    const regimen = { portionSize: 1, portionType: 'tablet', times: ['08:00', '20:00'] };
    const earlier = [{ ...regimen, until: '2027-03-08', times: ['08:00'] }];
    const course = { ...regimen, earlier, name: 'Лозартан', beginDate: '2027-03-08', durationDays: 30, colorIndex: 0 };
    const [{ id }] = await db
      .insert(medicineCourses)
      .values({ ...course, personId: patient.clientId })
      .returning();
    await db.insert(medicineTakes).values({ courseId: id, date: '2027-03-09', time: '08:00' });
    const text = await patient.text();
    expect(text).toContain('с 08.03.2027: 1 таблетка в 08:00 с 09.03.2027: 1 таблетка в 08:00, 20:00');
    expect(text).toContain('1 из 4 25 %');
    expect(text).toContain('На конец периода: Лозартан.');
    await db.update(medicineCourses).set({ durationDays: 2 }).where(eq(medicineCourses.id, id));
    expect(await patient.text()).not.toContain('На конец периода');
  });

  test("list flagged lab values once, and none from another person's form or another period", async () => {
    const patient = await newPatient();
    const blood = (value, changes) => ({
      type: 'blood',
      date: '2027-03-03',
      measures: [
        labMeasureOf(labKindOf('blood', 'HGB'), { name: 'Гемоглобин', value, unit: 'г/л', range: '130-160' }),
        labMeasureOf(labKindOf('blood', 'PLT'), { name: 'Тромбоциты', value: '250', unit: '10^9/л', range: '150-400' }),
      ],
      ...changes,
    });
    const tests = [blood('101'), blood('101'), blood('77', { sex: 'female' }), blood('88', { date: '2027-02-01' })];
    await db
      .insert(labReports)
      .values({ personId: patient.clientId, createdAt: NOON, source: 'file', status: 'done', tests });
    const text = await patient.text();
    expect(text.match(/Гемоглобин.*?(ниже|\))/g)).toEqual([
      'Гемоглобин 101 г/л (03.03.2027)',
      'Гемоглобин 101 г/л 130-160 ▼ ниже',
    ]);
    expect(text).not.toContain('Тромбоциты');
    const { sections } = await patient.read(operations.reportContents, { ...SCOPE, clientId: patient.clientId });
    expect(sections.filter(({ count }) => count > 0)).toEqual([{ section: 'ANALYZES', count: 1, flagged: 1 }]);
  });

  test('hold nothing of an unticked section, and never the contacts', async () => {
    const patient = await newPatient({ sex: 'female' });
    await patient.measure('accurate-pressure', PRESSURES);
    await patient.measure('pulse', [['2027-03-02T08:00Z', { value: 173 }]]);
    await patient.fillCard({
      allergies: 'Пенициллин',
      contacts: [{ name: 'Олег', phone: '79000000011', relationId: 1 }],
    });
    await db.insert(womensCalendars).values({ personId: patient.clientId, isPregnant: true });
    const whole = await patient.text();
    expect(whole).toMatch(/Беременность.*Пенициллин.*173/);
    expect(whole).not.toContain('Олег');
    expect(await patient.text({ sections: ['ACCURATE_PRESSURE'] })).not.toMatch(/еременн|Пенициллин|173|Пульс|пульс/);
  });

  test('say so on one page when the diary is empty', async () => {
    const pages = await (await newPatient()).pages();
    expect(pages).toEqual([expect.stringContaining('Нет записей за этот период: статическое давление')]);
  });

  test('each say whose they are, and keep all of a long text with its unknown signs marked', async () => {
    const patient = await newPatient();
    await patient.fillCard({ habits: `${'строка\n'.repeat(150)}конец`, allergies: 'Мёд 👨‍👩‍👧 花 Әбіл\u202e!' });
    const pages = await patient.pages();
    expect(pages.length).toBeGreaterThan(2);
    for (const [index, page] of pages.entries()) {
      for (const part of ['Тестов Пётр', '20.05.1960', '01.03.2027–10.03.2027', 'UTC+3']) expect(page).toContain(part);
      expect(page).toContain(`Страница ${index + 1} из ${pages.length}`);
    }
    expect(pages.join().match(/строка/g)).toHaveLength(150);
    expect(pages.join()).toMatch(/Мёд □ □ Әбіл!.*конец.*Знак □ заменяет/);
  });

  test('are drawn from four rows a day, however many readings there are', async () => {
    const patient = await newPatient();
    await db.execute(sql`insert into readings (person_id, metric, taken_at, fields)
      select ${patient.clientId}::int, 'pulse', at, '{"value": 70}'
      from generate_series('2027-02-20T00:00+03'::timestamptz, '2027-03-09T23:59+03', '1 minute') at`);
    const [{ slices }] = (await patient.gather({ start: '2026-03-10' })).series;
    expect([slices.length, slices.reduce((sum, { count }) => sum + count, 0)]).toEqual([18 * 4, 18 * 1440]);
  });
});

describe('the calls', async () => {
  const patient = await newPatient();
  const send = (chatId, key, request = patient.request) =>
    patient.call(operations.sendReport, { ...request, chatId }, { 'idempotency-key': key });

  test.each([
    [{ start: '2026-03-09' }, 'не больше 366'],
    [{ end: '2027-03-20' }, 'в будущем'],
    [{ end: '2027-02-01' }, 'раньше его начала'],
    [{ start: '2027-02-30' }, 'Такой даты нет'],
    [{ timeZone: '' }, 'часовой пояс'],
    [{ sections: [] }, 'хотя бы один раздел'],
  ])('refuse %j', async (changes, cause) => {
    const { status, body } = await patient.call(operations.reportPdf, { ...patient.request, ...changes });
    expect([status, body.message]).toEqual([422, expect.stringContaining(cause)]);
  });

  test('post one file for a double tap and a later repeat, and the doctor opens it', async () => {
    const { id } = await patient.book();
    const replies = [...(await Promise.all([send(id, 'one'), send(id, 'one')])), await send(id, 'one')];
    const posted = (await doctor.chat(id)).filter((message) => message.files.length > 0);
    expect(replies.map(({ body }) => body.messageId)).toEqual(Array(3).fill(posted[0].id));
    expect(posted).toMatchObject([{ files: [{ name: 'Отчёт для врача, Тестов Пётр, 01.03.2027–10.03.2027.pdf' }] }]);
    expect(await db.$count(files, eq(files.accountId, patient.id))).toBe(1);
    const [page] = await pdfPages(await (await fetch(clinic.origin + posted[0].files[0].src)).blob());
    expect(page).toContain('Тестов Пётр');

    await doctor.read(operations.deskCloseTask, { id, conclusion: 'Будьте здоровы' });
    expect([(await send(id, 'one')).status, (await send(id, 'two')).status]).toEqual([200, 409]);
    expect((await patient.read(operations.reportChats, { clientId: patient.clientId })).chats).toEqual([]);
  }, 60_000);

  test("keep one person's report out of another's chat", async () => {
    const { id } = await patient.book();
    const [child] = await db.insert(persons).values({ accountId: patient.id, isHolder: false }).returning();
    const chatsOf = async (clientId) => (await patient.read(operations.reportChats, { clientId })).chats;
    expect([await chatsOf(patient.clientId), await chatsOf(child.id)]).toMatchObject([[{ id }], []]);
    expect((await send(id, 'three', { ...patient.request, clientId: child.id })).status).toBe(409);
  });

  test('give an observer no report and no export, whatever was granted', async () => {
    const { clientId, request } = patient;
    const phone = '79000000001';
    await db.insert(grants).values({
      personId: clientId,
      observerId: anna.id,
      phone,
      modules: [...REPORT_SECTIONS],
      invitedAt: NOON,
      acceptedAt: NOON,
    });
    const statuses = await Promise.all([
      anna.call(operations.medcard, { clientId }),
      anna.call(operations.reportPdf, request),
      anna.call(operations.reportContents, { ...SCOPE, clientId }),
      anna.call(operations.exportLink, { clientId, format: 'csv', timeZone: SCOPE.timeZone }),
    ]);
    expect(statuses.map(({ status }) => status)).toEqual([200, 404, 404, 404]);
  });
});
