import { expect, it, onTestFinished, vi } from 'vitest';
import { message } from '../fixtures/sample-data.ts';
import { clientAnswering, json, lostConnection } from '../testing/fake-back-end.ts';
import { createChats } from './chats.ts';
import { conversationTrouble } from './conversation.ts';

async function openChat(count, onSend = (store) => json({ data: { sendMessage: store() } }), capabilities = []) {
  const stored = [];
  const post = (type, text, extra = {}) => {
    stored.push({ ...message(stored.length + 1, type, '2027-03-10 12:00', text), isRead: false, ...extra });
    return stored.at(-1);
  };
  const postMany = (many) => Array.from({ length: many }, () => post('admin', String(stored.length + 1)));
  postMany(count);

  const { client, requests } = clientAnswering(
    ({ body: { query, variables } }) => {
      if (query.includes('readChat')) return json({ data: { readChat: true } });
      if (query.includes('sendMessage')) return onSend(() => post('client', variables.text, { code: variables.code }));
      const page = stored.filter(({ id }) => id < (variables.lastId ?? Infinity)).slice(-variables.limit);
      return json({ data: { messages: page.reverse() } });
    },
    { capabilities },
  );
  let socket;
  const listen = (_client, listener) => {
    socket = listener;
    return () => {};
  };
  const openPage = (account = 7) => createChats(client, { viewer: 'patient', accountId: async () => account, listen });
  const chats = openPage();
  const stops = [chats.connect(() => {}), chats.watch(1042)];
  onTestFinished(() => stops.forEach((stop) => stop()));
  const conversation = chats.conversation(1042);
  await vi.waitUntil(() => conversation.get().isLoaded, 30_000);

  const shown = (field) => conversation.get().messages.map((each) => each[field]);
  const live = (each) => socket.onEvent({ kind: 'message', chatId: 1042, message: each });
  return { conversation, openPage, socket, stored, requests, post, postMany, shown, live };
}

const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => String(from + index));
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

it('brings all 25 missed messages once and in order, though a live one jumped the gap', async () => {
  const { socket, postMany, shown, live } = await openChat(3);
  live(postMany(25).at(-1));
  socket.onLiveChange(true);
  await eventually(() => shown('text')).toEqual(numbers(1, 28));
});

it('pages back through the history by 20', async () => {
  const { conversation, shown } = await openChat(45);
  expect(shown('text')).toEqual(numbers(26, 45));
  await conversation.loadOlder();
  await conversation.loadOlder();
  expect([shown('text'), conversation.get().older]).toEqual([numbers(1, 45), 'none']);
});

it('takes a message from pending to sent to read under one id, once despite its echo', async () => {
  const { conversation, socket, stored, shown, live } = await openChat(0);
  conversation.send('  Привет ');
  const ids = shown('id');
  expect(shown('delivery')).toEqual(['pending']);
  await eventually(() => shown('delivery')).toEqual(['sent']);
  live(stored[0]);
  socket.onEvent({ kind: 'read', chatId: 1042, readerType: 'admin', lastReadId: 1 });
  expect([shown('id'), shown('text'), shown('delivery')]).toEqual([ids, ['Привет'], ['read']]);
});

it('finds a message whose acknowledgement was lost instead of sending it again', async () => {
  const { conversation, stored, shown } = await openChat(0, (store) => store() && lostConnection());
  conversation.send('Дошло?');
  await eventually(() => shown('delivery')).toEqual(['sent']);
  expect(stored).toHaveLength(1);
});

it('keeps an unsent message and a half-typed line through a reload, for the same account only', async () => {
  const { conversation, openPage, shown } = await openChat(0, lostConnection);
  conversation.send('Мне хуже');
  conversation.draft.set('И ещё');
  await eventually(() => shown('delivery')).toEqual(['failed']);

  const [strangers, own] = [openPage(8).conversation(1042), openPage().conversation(1042)];
  await eventually(() => own.get().messages).toMatchObject([{ text: 'Мне хуже', delivery: 'failed' }]);
  expect([own.draft.get(), strangers.draft.get(), strangers.get().messages]).toEqual(['И ещё', '', []]);
});

it('sends by itself after a reload what was left unsent, ahead of a new message, where a repeat is safe', async () => {
  let isDown = true;
  const answer = (store) =>
    isDown ? json({ errors: [{ extensions: { status: 503 } }] }) : json({ data: { sendMessage: store() } });
  const { conversation, openPage, stored, shown } = await openChat(0, answer, ['idempotency']);
  conversation.send('Мне хуже');
  await eventually(() => shown('isWaiting')).toEqual([true]);
  isDown = false;
  openPage().conversation(1042).send('И ещё');
  await eventually(() => stored.map(({ text }) => text)).toEqual(['Мне хуже', 'И ещё']);
  await eventually(() => shown('isWaiting')).toEqual([]);
});

it('finds a message that arrived long ago under many later ones, instead of sending it again', async () => {
  const { conversation, openPage, stored, post, postMany, shown } = await openChat(0, lostConnection);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.parse('2027-03-10T12:00+03:00'));
  conversation.send('Дошло?');
  clock.mockRestore();
  await eventually(() => shown('delivery')).toEqual(['failed']);
  const [code] = shown('id');
  post('client', 'Дошло?', { code });
  postMany(45);
  const later = openPage().conversation(1042);
  later.retry(code);
  await eventually(() => later.get().messages.find(({ id }) => id === code)?.delivery).toBe('sent');
  expect(stored).toHaveLength(46);
});

it('keeps a refused message and says why', async () => {
  const refusal = { errors: [{ message: 'closed', extensions: { status: 409, code: 'task_closed' } }] };
  const { conversation, shown } = await openChat(0, () => json(refusal));
  conversation.send('Ещё вопрос');
  await eventually(() => shown('delivery')).toEqual(['failed']);
  expect(conversationTrouble(conversation.get())).toContain('Консультация завершена');
});

it("never puts an automatic or generated message under a doctor's name, and shows the text of a bad payload", async () => {
  const { post, shown, live } = await openChat(0);
  live(post('auto', 'Вы записаны'));
  live(post('admin', 'Пейте воду', { additionalPayload: '{"source":"ai"}' }));
  live(post('admin', 'Здравствуйте', { additionalPayload: '{broken' }));
  expect([shown('kind'), shown('author')]).toEqual([
    ['automatic', 'ai', 'person'],
    [undefined, undefined, 'Елена Орлова'],
  ]);
});

it('marks as read only up to what it has shown', async () => {
  const { requests } = await openChat(2);
  await eventually(() => requests.find(({ body }) => body.query.includes('readChat'))?.body.variables).toEqual({
    chatId: 1042,
    lastId: 2,
  });
});

it.each([[['idempotency']], [[]]])(
  'sends 25 messages written offline once and in order, given %j',
  async (capabilities) => {
    const { conversation, socket, stored, shown } = await openChat(0, undefined, capabilities);
    onTestFinished(() => void vi.unstubAllGlobals());
    vi.stubGlobal('navigator', { onLine: false });
    for (const text of numbers(1, 25)) conversation.send(text);
    await eventually(() => shown('failure').every(Boolean)).toBe(true);
    expect(stored).toEqual([]);

    vi.stubGlobal('navigator', { onLine: true });
    socket.onLiveChange(true);
    await eventually(() => shown('isWaiting').some(Boolean)).toBe(false);
    expect(stored).toHaveLength(capabilities.length > 0 ? 25 : 0);
    conversation.retry(shown('id')[0]);
    await eventually(() => new Set(shown('delivery'))).toEqual(new Set(['sent']));
    expect([stored.map(({ text }) => text), shown('text')]).toEqual([numbers(1, 25), numbers(1, 25)]);
  },
);

it('lets no message overtake one that found no connection, and without idempotency repeats only when asked', async () => {
  let isDown = true;
  const { conversation, stored, shown } = await openChat(0, (store) => {
    if (!isDown) return json({ data: { sendMessage: store() } });
    isDown = false;
    return lostConnection();
  });
  for (const text of numbers(1, 3)) conversation.send(text);
  await eventually(() => shown('delivery')).toEqual(['failed', 'failed', 'failed']);
  await conversation.refresh();
  expect([stored, shown('delivery')]).toEqual([[], ['failed', 'failed', 'failed']]);

  conversation.retry(shown('id')[2]);
  await eventually(() => stored.map(({ text }) => text)).toEqual(numbers(1, 3));
});

it('takes a refused message back into the draft with its files', async () => {
  const { conversation, shown } = await openChat(0, () => json({ errors: [{ extensions: { status: 422 } }] }));
  conversation.uploads.restore([{ id: 7, name: 'анализ.pdf' }]);
  conversation.send('Вот');
  await eventually(() => shown('delivery')).toEqual(['failed']);
  conversation.draft.set('И ещё');
  conversation.edit(shown('id')[0]);
  expect([shown('id'), conversation.draft.get()]).toEqual([[], 'Вот\nИ ещё']);
  expect(conversation.uploads.get()).toMatchObject([{ fileId: 7 }]);
});

it('renews ageing links and unanswered prompts, however far back they are', async () => {
  const { conversation, post, postMany, shown } = await openChat(0);
  const withFile = post('admin', '', { files: [{ id: 7, name: 'а.pdf', src: '/files/7?old' }] });
  postMany(25);
  const prompt = post('auto', '', { additionalPayload: '{"type":"missed_call","enabled":true}' });
  postMany(45);
  await conversation.refresh();
  withFile.files[0].src = '/files/7?new';
  prompt.additionalPayload = '{"type":"missed_call","enabled":false}';

  await conversation.refresh();
  expect([shown('files')[0][0].url, shown('payload')[26].isEnabled]).toEqual([expect.stringMatching(/old$/), false]);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 11 * 60_000);
  onTestFinished(() => clock.mockRestore());
  await conversation.refresh();
  expect(shown('files')[0][0].url).toMatch(/new$/);
});

it.each([
  [{ type: 'select', values: ['Да', 'Да', 5, null] }, { payload: { kind: 'choices', choices: ['Да', '5'] } }],
  [{ type: 'user_info', title: 'Орлова', texts: ['Терапевт'] }, { payload: { kind: 'person', texts: ['Терапевт'] } }],
  [{ type: 'late', written_at: 60 }, { payload: { kind: 'late', writtenAt: 60_000 } }],
  [{ type: 'client_care', enabled: 1 }, { payload: { kind: 'clientCare', isEnabled: true } }],
  [
    { type: 'files', files: [{ id: 1, original_name: 'а.mp3', path: 'https://store.example/1', size: 5 }, 7] },
    { files: [{ name: 'а.mp3', kind: 'audio', url: 'https://store.example/1', size: 5 }] },
  ],
  ...[null, [], 'select', { type: 'constructor' }, { type: 'select', values: {} }, { type: 'files', files: 1 }].map(
    (bad) => [bad, { payload: undefined, files: [] }],
  ),
])('reads the payload %j and keeps the text', async (payload, expected) => {
  const { conversation, post, live } = await openChat(0);
  live(post('admin', 'Текст', { additionalPayload: JSON.stringify(payload) }));
  expect(conversation.get().messages).toMatchObject([{ text: 'Текст' }]);
  expect(conversation.get().messages).toMatchObject([expected]);
});

it('keeps the unsent messages of two tabs, and forgets one that is taken back', async () => {
  const { conversation, openPage, shown } = await openChat(0, lostConnection);
  const otherTab = openPage().conversation(1042);
  const textsAfterReload = async () => {
    const reloaded = openPage().conversation(1042);
    await vi.waitUntil(() => reloaded.get().messages.length > 0, 30_000);
    return reloaded
      .get()
      .messages.map(({ text }) => text)
      .sort();
  };
  otherTab.send('Б');
  conversation.send('А');
  await eventually(() => shown('delivery')).toEqual(['failed', 'failed']);
  expect(await textsAfterReload()).toEqual(['А', 'Б']);
  conversation.edit(shown('id')[shown('text').indexOf('А')]);
  expect(await textsAfterReload()).toEqual(['Б']);
});

it('names the first unread message on opening, and none of those that come while it is open', async () => {
  const { conversation, openPage, stored, post, live } = await openChat(2);
  live(post('admin', 'Ещё'));
  expect(conversation.get().firstUnreadId).toBe('#1');

  for (const each of stored.slice(0, 2)) each.isRead = true;
  const later = openPage();
  const leave = later.watch(1042);
  await eventually(() => later.conversation(1042).get().firstUnreadId).toBe('#3');
  leave();
  expect(later.conversation(1042).get().firstUnreadId).toBeUndefined();
});
