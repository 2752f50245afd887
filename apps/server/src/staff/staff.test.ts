import { operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { openSession } from '../auth/sessions.ts';
import { openClinic, userAt, wireDay } from '../testing/clinic.ts';
import { STAFF_PASSWORD, staffDraft } from '../testing/samples/staff.ts';

const clinic = await openClinic();
const { admin, doctor, visitor } = clinic;
const { deskAreas, deskAssignTask, deskMember, deskSaveArea, deskSaveSchedule, deskSaveStaff, deskStaff } = operations;

const logIn = (login, password = STAFF_PASSWORD) => visitor.call(operations.login, { login, password });
const listed = async (id) => (await admin.read(deskStaff)).data.find((member) => member.id === id);
let hired = 0;

async function hire(changes = {}) {
  const draft = { ...staffDraft, email: `hired${++hired}@example.org`, areaIds: [1], ...changes };
  const { id } = await admin.read(deskSaveStaff, { ...draft, password: STAFF_PASSWORD });
  const shifts = [{ weekday: 4, startMinute: 600, endMinute: 660 }];
  await admin.read(deskSaveSchedule, { staff_id: id, shifts, absences: [] });
  const day = { service_id: 1, executor_id: id, consultation_date: wireDay(1) };
  return {
    id,
    draft,
    user: await clinic.signIn(id),
    edit: (edits) => admin.call(deskSaveStaff, { staff_id: id, ...draft, ...edits }),
    slots: async () => (await clinic.anna.read(operations.availableSlots, day)).data,
  };
}

describe('a specialist', () => {
  test('is listed as entered, signs in, and is offered to patients', async () => {
    const { id, draft, slots } = await hire({ email: 'Maria@Example.org', education: 'Ординатура', about: 'Аритмии' });
    expect(await listed(id)).toEqual({
      ...draft,
      id,
      hasSecondFactor: false,
      email: 'maria@example.org',
      weeklyMinutes: 60,
    });
    expect((await logIn('maria@example.org')).status).toBe(200);
    expect((await slots())[0].executor).toMatchObject({ last_name: 'Соколова', work_experience: '2018-03-01' });
  });

  test.each([
    ['email', { email: 'DOCTOR@example.org' }],
    ['email', { email: 'anna@example.org' }],
    ['password', { password: undefined }],
    ['password', { password: 'qwerty123' }],
    ['lastName', { lastName: ' ' }],
    ['yearsOfPractice', { yearsOfPractice: 200 }],
    ['areaIds', { areaIds: [] }],
    ['areaIds', { areaIds: [9999] }],
  ])('is not added with a bad %s: %j', async (field, changes) => {
    const { status, body } = await admin.call(deskSaveStaff, { ...staffDraft, password: STAFF_PASSWORD, ...changes });
    expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
    expect((await logIn(staffDraft.email)).status).toBe(401);
  });

  test('stays signed in through an edit, but not through a new password', async () => {
    const { draft, user, edit } = await hire();
    await edit({ speciality: 'Аритмолог' });
    expect((await user.read(deskMember)).speciality).toBe('Аритмолог');
    await edit({ password: 'зелёный тонометр' });
    expect((await user.call(deskMember)).status).toBe(401);
    expect([(await logIn(draft.email)).status, (await logIn(draft.email, 'зелёный тонометр')).status]).toEqual([
      401, 200,
    ]);
  });

  test('changes their own password by the old one', async () => {
    const { draft, user } = await hire();
    await user.read(operations.deskChangePassword, { old_password: STAFF_PASSWORD, new_password: 'зелёный тонометр' });
    expect((await logIn(draft.email, 'зелёный тонометр')).status).toBe(200);
  });

  test('is switched off only once their bookings are handed over, and then has no slots and no way in', async () => {
    const { id, draft, user, edit, slots } = await hire();
    const patient = await clinic.addPatient();
    const task = await patient.book({ slot_id: (await slots())[1].id });
    const refused = await edit({ isActive: false });
    expect([refused.status, Object.keys(refused.body.errors)]).toEqual([409, ['request', `tasks.${task.id}`]]);

    await admin.read(deskAssignTask, { id: task.id, staff_id: doctor.id });
    expect((await patient.chat(task.id)).at(-1).text).toBe('Консультацию проведёт Орлова Елена Викторовна.');
    expect((await edit({ isActive: false })).status).toBe(200);
    expect(await slots()).toEqual([]);
    const lateSession = userAt(clinic.origin, await openSession(clinic.services, id));
    expect([(await user.call(deskMember)).status, (await lateSession.call(deskMember)).status]).toEqual([401, 401]);
    expect((await logIn(draft.email)).body.message).toMatch(/отключена/);
    expect((await admin.call(deskAssignTask, { id: task.id, staff_id: id })).body.message).toMatch(/отключён/);

    await edit({ isActive: true });
    expect([(await logIn(draft.email)).status, (await slots()).length]).toEqual([200, 2]);
  });

  test('is either booked or switched off when the two race', async () => {
    const { edit, slots } = await hire();
    const patient = await clinic.addPatient();
    const request = await patient.booking({ slot_id: (await slots())[0].id });
    const replies = await Promise.all([patient.call(operations.createTask, request), edit({ isActive: false })]);
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200, 409]));
  });
});

test('an admin cannot lock themselves out, nor turn a patient into staff', async () => {
  const own = { ...staffDraft, staff_id: admin.id, isActive: false, password: STAFF_PASSWORD };
  expect(Object.keys((await admin.call(deskSaveStaff, own)).body.errors)).toEqual(['isActive', 'isAdmin', 'password']);
  expect((await admin.call(deskSaveStaff, { ...staffDraft, staff_id: clinic.anna.id })).status).toBe(404);
});

test('a renamed topic keeps its specialists, and a removed one leaves them', async () => {
  const draft = { name: 'Семейная терапия', kind: 'medical', topics: [{ name: 'Ссоры' }, { name: 'Развод' }] };
  const { id } = await admin.read(deskSaveArea, draft);
  const stored = async () => (await admin.read(deskAreas)).data.find((area) => area.id === id).topics;
  const [first, second] = await stored();
  const specialist = await hire({ areaIds: [id], topicIds: [first.id, second.id] });

  await admin.read(deskSaveArea, {
    ...draft,
    area_id: id,
    topics: [{ ...first, name: 'Конфликты' }, { name: 'Дети' }],
  });
  expect((await stored()).map(({ name }) => name)).toEqual(['Конфликты', 'Дети']);
  expect((await listed(specialist.id)).topicIds).toEqual([first.id]);

  const twin = await admin.call(deskSaveArea, {
    ...draft,
    name: 'семейная  терапия',
    topics: [{ name: 'а' }, { name: 'А' }],
  });
  expect(Object.keys(twin.body.errors)).toEqual(['name', 'topics.1']);
});
