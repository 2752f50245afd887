import { operations } from '@medcabinet/api/contract';
import { expect, test } from 'vitest';
import { DENTIST, LAWYER, PSYCHOLOGIST, VIDEO_VISIT } from '../demo/specialist-services.ts';
import { NOON, openClinic, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { anna, boris, admin, doctor } = clinic;
const list = async (operation, input, user = anna) => (await user.read(operation, input)).data;
const cardOf = async (user) => (await list(operations.cards, {}, user))[0].card_client_id;
const services = await list(operations.cardServices, { card_client_id: await cardOf(anna) });
const service = (id) => services.find((each) => each.id === id);
const book = async (service_id, input, user = anna) =>
  user.call(operations.createTask, { service_id, card_client_id: await cardOf(user), description: 'Вопрос', ...input });

const { steps } = await anna.read(operations.taskSchema, { service_id: PSYCHOLOGIST, version: 'v2', is_paid: true });
const topic = (name) => steps[0].data.tags.find((tag) => tag.name === name).id;
const psychologists = (filter, user = anna) =>
  list(
    operations.specialists,
    { medical_area_id: service(PSYCHOLOGIST).medical_area_id, consultation_date: wireDay(1), ...filter },
    user,
  );
const names = (rows) => rows.map((row) => row.user_data.last_name);

test.each([
  [['Тревога'], ['Лесная', 'Тихонов']],
  [['Утрата'], ['Тихонов']],
  [
    ['Сон', 'Утрата'],
    ['Лесная', 'Тихонов'],
  ],
])('the topics %j bring %j', async (topics, expected) => {
  expect(names(await psychologists({ 'tag_ids[]': topics.map(topic) }))).toEqual(expected);
});

test('specialists are narrowed by hours and by id', async () => {
  const [late] = await psychologists({ timeStart: '17:00', timeEnd: '18:00' });
  expect(late.user_slots.map((slot) => slot.timeStart)).toEqual(['17:00', '17:30']);
  expect(names(await psychologists({ user_ids: [late.user_data.id] }))).toEqual(['Тихонов']);
});

test('the days to come name who is free in each, narrowed by topic', async () => {
  const on = async (filter) => {
    const days = await list(operations.specialistsByDates, { service_id: PSYCHOLOGIST, ...filter });
    return days.find(({ date }) => date === wireDay(1)).users.map((user) => user.last_name);
  };
  expect(await on({})).toEqual(['Лесная', 'Тихонов']);
  expect(await on({ 'tag_ids[]': [topic('Утрата')] })).toEqual(['Тихонов']);
});

test("a specialist's schedule has a week of her own free times", async () => {
  const executor_id = (await psychologists())[1].user_data.id;
  const days = await list(operations.specialistSchedule, { service_id: PSYCHOLOGIST, executor_id });
  expect(days.map(({ slots }) => slots[0].timeStart)).toEqual(Array(7).fill('16:00'));
});

test('a favourite comes first, for that patient alone, until taken out', async () => {
  const specialistId = (await psychologists())[1].user_data.id;
  const mark = (flag) => anna.read(operations.setFavoriteSpecialist, { specialistId, is_favorite: flag });
  const first = async (user) => names(await psychologists({ sort_user_favorites: 1 }, user))[0];
  await mark(1);
  await mark(1);
  expect([await first(anna), await first(boris)]).toEqual(['Тихонов', 'Лесная']);
  expect(await anna.read(operations.specialist, { specialistId })).toMatchObject({
    is_favorite: 1,
    education: expect.stringContaining('психология'),
  });
  await mark(0);
  expect(await first(anna)).toBe('Лесная');
});

test('neither an admin nor a patient is shown as a specialist', async () => {
  for (const { id } of [admin, boris]) {
    expect((await anna.call(operations.specialist, { specialistId: id })).status).toBe(404);
  }
});

test('a psychologist is booked with a known topic that she takes, and reads it', async () => {
  const [{ user_data: vera, user_slots: slots }] = await psychologists();
  const withTopics = (tags_ids) => book(PSYCHOLOGIST, { slot_id: slots[0].id, tags_ids });
  expect((await withTopics([])).body.errors).toEqual({ tags_ids: ['Выберите хотя бы одну тему'] });
  expect((await withTopics([9999])).body.errors).toEqual({ tags_ids: ['Выберите вариант из списка'] });
  expect((await withTopics([topic('Утрата')])).status).toBe(409);
  const { id } = (await withTopics([topic('Сон'), topic('Тревога')])).body;
  const seen = await (await clinic.signIn(vera.id)).read(operations.deskTask, { id });
  expect(seen.answers).toEqual([{ label: 'Темы', value: 'Тревога, Сон' }]);
});

test('a lawyer is found and booked by the area of law', async () => {
  const { law_area_id, medical_area_id } = service(LAWYER);
  expect(medical_area_id).toBeUndefined();
  const [{ user_slots: slots }] = await list(operations.specialists, { law_area_id, consultation_date: wireDay(1) });
  expect((await book(LAWYER, { law_area_id, slot_id: slots[0].id })).body.executor.speciality).toBe('Юрист');
});

test('a video time takes a free doctor, and is refused once none is left', async () => {
  const day = { service_id: VIDEO_VISIT, consultation_date: wireDay(2) };
  const [survey] = await list(operations.directory, { resource: 'survey-kinds' });
  const video = { video_datetime: { date: wireDay(2), hours: 12, minutes: 0 }, survey_id: survey.id };
  expect((await book(VIDEO_VISIT, {})).body.errors).toEqual({ video_datetime: ['Обязательно для заполнения'] });
  expect((await book(VIDEO_VISIT, video)).body).toMatchObject({
    appointment_at: NOON / 1000 + 2 * 86_400,
    executor: { id: doctor.id },
    answers: [{ value: survey.name }],
  });
  expect((await book(VIDEO_VISIT, video, boris)).status).toBe(409);
  const taken = (await list(operations.videoSchedule, day)).filter(({ enabled }) => !enabled);
  expect(taken.map(({ name }) => name)).toEqual(['12:00']);
});

async function atDentist(changes, user = anna) {
  const slots = await list(operations.availableSlots, { service_id: DENTIST, consultation_date: wireDay(2) });
  const [city] = await list(operations.directory, { resource: 'cities' });
  const integrated_dentistry = { city: city.id, year: '2019', phone: '79161234567' };
  return book(DENTIST, { slot_id: slots.find(({ enabled }) => enabled).id, integrated_dentistry, ...changes }, user);
}

const upload = async (user) =>
  (await user.read(operations.uploadFile, { file: new File(['%PDF-1.4\n'], 'Снимок.pdf') })).id;

test('the desk reads every kind of answer in words, with the files', async () => {
  const { body } = await atDentist({
    pain_started: { date: wireDay(-1), hours: 7, minutes: 5 },
    birth_date: '1958-03-15',
    files: [await upload(anna)],
  });
  const seen = await admin.read(operations.deskTask, { id: body.id });
  expect(seen.answers.map(({ value }) => value.replace(/\s/g, ' '))).toEqual([
    '09.03.2027, 07:05 МСК',
    '15.03.1958',
    'Владивосток',
    '2019',
    expect.stringMatching(/^\+7.*916/),
  ]);
  expect(seen.files).toMatchObject([{ name: 'Снимок.pdf' }]);
});

test.each([
  [{ integrated_dentistry: { city: 9999, phone: '79161234567' } }, 'integrated_dentistry.city'],
  [{ integrated_dentistry: { city: 1 } }, 'integrated_dentistry.phone'],
  [{ pain_started: 'вчера' }, 'pain_started'],
  [{ allergies: [1] }, 'allergies'],
  [{ files: '[{"id":1,"name":""}]' }, 'files'],
  [{ survey_id: 1 }, 'survey_id'],
])('%j is refused at its field', async (changes, field) => {
  expect(Object.keys((await atDentist(changes)).body.errors)).toEqual([field]);
});

test("someone else's file is refused, and nothing is booked", async () => {
  const before = (await boris.read(operations.tasks)).total;
  expect(Object.keys((await atDentist({ files: [await upload(anna)] }, boris)).body.errors)).toEqual(['files']);
  expect((await boris.read(operations.tasks)).total).toBe(before);
});
