import { chatOperations, operations } from '@medcabinet/api/contract';
import { describe, expect, test, vi } from 'vitest';
import { openClinic, PATIENTLY, wireDay } from '../testing/clinic.ts';

const clinic = await openClinic();
const { anna, boris, doctor, admin } = clinic;
const { messages, sendMessage, readChat } = chatOperations;

async function take(listener, count) {
  const events = [];
  while (events.length < count) events.push((await listener.next()).body);
  return events;
}

const unread = async (id) => [
  (await anna.read(operations.task, { id })).new_messages_in_chat,
  (await doctor.read(operations.deskTask, { id })).new_messages_in_chat,
];

test('a consultation reaches its patient, its doctor and an admin live, from booking to close', async () => {
  const listeners = [await clinic.listen(anna), await clinic.listen(doctor), await clinic.listen(admin)];
  const { id } = await anna.book();
  const question = await anna.say(id, 'Здравствуйте!');
  expect((await anna.read(operations.task, { id })).task_status_id).toBe(1);
  await doctor.read(readChat, { chatId: id });
  await doctor.say(id, 'Слушаю вас');
  expect((await anna.read(operations.task, { id })).task_status_id).toBe(2);
  const closed = await doctor.read(operations.deskCloseTask, { id, conclusion: 'Отдыхайте' });
  expect(closed.task_status_id).toBe(5);

  for (const listener of listeners) {
    expect(await take(listener, 9)).toMatchObject([
      { kind: 'task', chatId: id },
      { kind: 'message', message: { type: 'auto' } },
      { kind: 'message', message: { type: 'client', text: 'Здравствуйте!', user: { name: 'Анна Демидова' } } },
      { kind: 'read', readerType: 'admin', lastReadId: question.id },
      { kind: 'message', message: { type: 'admin', text: 'Слушаю вас', user: { name: 'Елена Орлова' } } },
      { kind: 'task' },
      { kind: 'message', message: { type: 'admin', text: 'Заключение:\nОтдыхайте' } },
      { kind: 'message', message: { type: 'auto', user: null } },
      { kind: 'task' },
    ]);
  }
});

test('another patient and another specialist hear nothing of it', async () => {
  const colleague = await clinic.addSpecialist(1, { weekday: 4, startMinute: 1320, endMinute: 1350 });
  const listeners = [await clinic.listen(boris), await clinic.listen(colleague)];
  const secret = await anna.book();
  await anna.say(secret.id, 'Только для врача');
  await doctor.read(readChat, { chatId: secret.id });

  // Events keep their order, so if the first one is about their own task, none came before it.
  const filter = { service_id: 1, executor_id: colleague.id, consultation_date: wireDay(1) };
  const own = await boris.book({ slot_id: (await boris.read(operations.availableSlots, filter)).data[0].id });
  for (const listener of listeners) expect((await listener.next()).body.chatId).toBe(own.id);
});

test('a socket that closes leaves no listener behind', async () => {
  await vi.waitUntil(() => clinic.listeners.live.size === 0, PATIENTLY);
  const listener = await clinic.listen(anna);
  expect(clinic.listeners.live.size).toBe(2);
  listener.close();
  await vi.waitUntil(() => clinic.listeners.live.size === 0, PATIENTLY);
});

describe('messages', () => {
  test('sent together by both sides never leave a gap for a reader', async () => {
    const { id } = await anna.book();
    const rounds = Array.from({ length: 30 }, async (_, index) => {
      await (index % 2 ? anna : doctor).say(id, `Сообщение ${index}`);
      return anna.chat(id);
    });
    const [glimpses, whole] = [await Promise.all(rounds), await anna.chat(id)];
    expect(whole).toHaveLength(31);
    for (const glimpse of glimpses) expect(glimpse).toEqual(whole.slice(0, glimpse.length));
  });

  test('are paged from the newest back', async () => {
    const { id } = await anna.book();
    for (const text of ['раз', 'два', 'три']) await anna.say(id, text);
    const newest = await anna.read(messages, { chatId: id, limit: 2 });
    const older = await anna.read(messages, { chatId: id, limit: 2, lastId: newest[1].id });
    expect([...newest, ...older]).toMatchObject([{ text: 'три' }, { text: 'два' }, { text: 'раз' }, { type: 'auto' }]);
  });

  test('with one code are one message, even after the chat has closed', async () => {
    const { id } = await anna.book();
    const [first, second] = await Promise.all([anna.say(id, 'Алло', 'mark'), anna.say(id, 'Алло', 'mark')]);
    expect(second).toEqual(first);
    expect((await doctor.say(id, 'Да', 'mark')).id).toBeGreaterThan(first.id);
    await doctor.read(operations.deskCloseTask, { id });
    expect(await anna.say(id, 'Алло', 'mark')).toEqual(first);
  });

  test.each([' \n', 'я'.repeat(10_001), 'а\0б', 'а\ud83d'])(
    'that are blank, too long or unstorable are refused: %#',
    async (text) => {
      const { id } = await anna.book();
      const { status, body } = await anna.call(sendMessage, { chatId: id, text });
      expect([status, body.errors]).toEqual([422, { text: [expect.stringMatching(/[а-я]/)] }]);
    },
  );

  test('of the greatest length arrive whole', async () => {
    const text = `${'😀'.repeat(4999)}'%`;
    expect((await anna.say((await anna.book()).id, text)).text).toBe(text);
  });
});

test('each side has its own read mark, which moves only forward and only to a message that exists', async () => {
  const { id } = await anna.book();
  await anna.say(id, 'Вопрос');
  const first = await doctor.say(id, 'Ответ');
  await doctor.say(id, 'И ещё');
  expect(await unread(id)).toEqual([2, 1]);

  await anna.read(readChat, { chatId: id, lastId: first.id });
  expect(await unread(id)).toEqual([1, 1]);
  expect((await doctor.chat(id)).slice(1).map(({ isRead }) => isRead)).toEqual([false, true, false]);

  await anna.read(readChat, { chatId: id, lastId: 2_000_000_000 });
  await anna.read(readChat, { chatId: id, lastId: first.id });
  await doctor.say(id, 'Позже');
  expect(await unread(id)).toEqual([1, 1]);
});

test("chats by id give the last message and the other side's mark, and leave out a stranger's", async () => {
  const { id } = await anna.book();
  const question = await anna.say(id, 'Вопрос');
  await doctor.read(readChat, { chatId: id });
  const answer = await doctor.say(id, 'Ответ');
  const marks = (user) => user.read(chatOperations.chats, { ids: [id] });
  expect(await marks(anna)).toEqual([{ id, lastMessageId: answer.id, lastReadId: question.id }]);
  expect(await marks(boris)).toEqual([]);
});

test('a closed chat refuses both sides, and closing it again changes nothing', async () => {
  const { id } = await anna.book();
  const close = () => doctor.read(operations.deskCloseTask, { id, conclusion: 'Итог' });
  await Promise.all([close(), close()]);
  for (const user of [anna, doctor]) {
    const outcome = await user.call(sendMessage, { chatId: id, text: 'Ещё' });
    expect(outcome).toMatchObject({ status: 409, body: { code: 'task_closed' } });
  }
  expect((await anna.chat(id)).map(({ type }) => type)).toEqual(['auto', 'admin', 'auto']);
});

test('a doctor who began with ready answers is not introduced in the middle of the talk', async () => {
  const { id } = await boris.book();
  await doctor.read(chatOperations.sendMessage, { chatId: id, text: 'Есть температура?', choices: ['Да', 'Нет'] });
  expect((await doctor.say(id, 'Что беспокоит?')).additionalPayload).toBeNull();
});

test('a doctor is introduced by her first message in a chat, and by no other', async () => {
  const { id } = await boris.book();
  const [first, second] = [await doctor.say(id, 'Здравствуйте'), await doctor.say(id, 'Что беспокоит?')];
  expect(JSON.parse(first.additionalPayload)).toEqual({
    type: 'user_info',
    title: expect.stringContaining(first.user.name.split(' ')[0]),
    texts: ['Врач общей практики', expect.stringMatching(/^Стаж/)],
  });
  expect(second.additionalPayload).toBeNull();
});
