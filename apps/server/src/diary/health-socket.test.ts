import { createClient, createSession, healthSocketOf, resolveConfig } from '@medcabinet/api';
import { healthEvents, operations } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { cards } from '../cards/tables.ts';
import { NOON, openClinic, PATIENTLY } from '../testing/clinic.ts';

const clinic = await openClinic();
const plain = await openClinic({ EXTENSIONS: 'off' });
const { metricDay, metricStore } = healthEvents;
const date = NOON / 1000 - 3600;

function openTab({ origin }, { token }) {
  const session = createSession({ name: 'test' });
  session.start(token);
  onTestFinished(session.end);
  return { session, socket: healthSocketOf(createClient({ session, config: resolveConfig({}, origin) })) };
}

async function openDiary(at = clinic) {
  const user = await at.addPatient();
  const clientId = (await user.read(operations.profile)).id;
  const { socket, session } = openTab(at, user);
  const values = async (metric = 'pulse') =>
    (await socket.ask(metricDay[metric], { clientId, date })).map(({ value }) => value);
  const store = (value, key, metric = 'pulse') =>
    socket.write(
      metricStore[metric],
      { clientId, data: [{ date, value }] },
      { key, isDone: async () => (await values(metric)).includes(value) },
    );
  return { user, clientId, socket, session, values, store };
}

/** Resolves once the server has taken the hello, which is known by a change coming through. */
async function watch(user, diary) {
  const { socket } = openTab(clinic, user);
  const heard = [];
  socket.onChange((personId, module) => heard.push([personId, module]));
  socket.greet(diary.clientId);
  await vi.waitUntil(() => {
    clinic.services.events.publish({ topic: 'diary', personId: diary.clientId });
    return heard.length > 0;
  }, PATIENTLY);
  return { socket, modules: () => heard.flatMap(([, module]) => module ?? []) };
}

describe.each([
  ['our server', clinic],
  ['a plain back end', plain],
])('on %s', (_, at) => {
  test('a write that is repeated under its key is stored once', async () => {
    const { store, values } = await openDiary(at);
    await store(70, 'first');
    await store(70, 'first');
    await store(71, 'second');
    expect(await values()).toEqual([70, 71]);
  });
});

test('two copies of a write that arrive together are stored once', async () => {
  const { store, values } = await openDiary();
  await Promise.all([store(70, 'same'), store(70, 'same')]);
  expect(await values()).toEqual([70]);
});

test('a plain back end that drops a write is found out by reading', async () => {
  const { store } = await openDiary(plain);
  await expect(store(7000, 'impossible')).rejects.toThrow('Сервер не подтвердил');
});

test('once the tariff has ended the diary can be read but not written', async () => {
  const { user, store, values } = await openDiary();
  await store(70, 'before');
  await clinic.services.db
    .update(cards)
    .set({ expiresAt: NOON - 1 })
    .where(eq(cards.id, user.cardId));
  await expect(store(71, 'after')).rejects.toThrow('не входит в ваш тариф');
  expect(await values()).toEqual([70]);
});

test('an observer hears of granted modules only, and of nothing once the grant has ended', async () => {
  const diary = await openDiary();
  const observer = await clinic.addPatient();
  const invitation = { clientId: diary.clientId, phone: observer.phone, modules: ['PULSE'] };
  const { id, invitation: sent } = await diary.user.read(operations.inviteObserver, invitation);
  await observer.read(operations.acceptInvitation, { code: sent.code });
  const [ownTab, observerTab] = [await watch(diary.user, diary), await watch(observer, diary)];
  const onGrantsChanged = vi.fn();
  observerTab.socket.on('grants_changed', onGrantsChanged);

  await diary.store(98, 'hidden', 'oxygen');
  await diary.store(70, 'shown');
  await vi.waitUntil(() => observerTab.modules().length > 0, PATIENTLY);
  await diary.user.read(operations.endGrant, { id });
  await diary.store(71, 'late');

  await vi.waitUntil(() => ownTab.modules().length === 3 && onGrantsChanged.mock.calls.length > 0, PATIENTLY);
  await expect(observerTab.socket.ask(metricDay.pulse, { clientId: diary.clientId, date })).rejects.toThrow(
    'не найдена',
  );
  expect(observerTab.modules()).toEqual(['PULSE']);
});

test("asking about someone else's person is refused and signs nobody out", async () => {
  const { clientId } = await openDiary();
  const { socket, session } = openTab(clinic, clinic.boris);
  await expect(socket.ask(metricDay.pulse, { clientId, date })).rejects.toMatchObject({
    failure: { kind: 'notFound' },
  });
  expect(session.get().token).toBe(clinic.boris.token);
});

test('a token that the socket and the account API both refuse ends the session', async () => {
  const { socket, session } = openTab(clinic, { token: 'revoked' });
  await expect(socket.ask(metricDay.pulse, { clientId: 1, date })).rejects.toThrow('Ваша сессия истекла');
  expect(session.get()).toEqual({ endedBy: 'expiry' });
});

test('after a gap in the events of other instances, both sockets are made to come back and read again', async () => {
  const diary = await openDiary();
  const [{ socket }, chat] = [await watch(diary.user, diary), await clinic.listen(diary.user)];
  const reconnected = new Promise((resolve) => socket.on('reconnect', resolve));
  clinic.services.events.publish({ topic: 'gap' });
  await Promise.all([reconnected, chat.next().catch(() => {})]);
  expect(await chat.closeCode).toBe(1013);
});
