import { createClient, createSession, loadProfile, openHealthSocket, resolveConfig } from '@medcabinet/api';
import { healthEvents } from '@medcabinet/api/contract';
import { expect, onTestFinished, test } from 'vitest';
import { openClinic } from '../testing/clinic.ts';

const clinic = await openClinic();
const { metricDay } = healthEvents;
const yesterday = { date: Date.parse('2027-03-09T00:00+03:00') / 1000 };

function clientOf({ token }) {
  const session = createSession({ name: 'test' });
  session.start(token);
  return createClient({ session, config: resolveConfig({}, clinic.origin) });
}

function socketFor(client, personId) {
  const socket = openHealthSocket(client, personId);
  onTestFinished(socket.close);
  return socket;
}

test("the cabinet's health client gets each request's own readings", async () => {
  const client = clientOf(clinic.anna);
  const socket = socketFor(client, (await loadProfile(client)).id);
  const dayBefore = { date: yesterday.date - 86_400 };
  const days = await Promise.all([yesterday, dayBefore].map((day) => socket.ask(metricDay['accurate-pressure'], day)));

  expect(days[0][0].high).toBeGreaterThan(days[0][0].low);
  expect(days.map((readings) => readings.every(({ datetime }) => datetime >= yesterday.date))).toEqual([true, false]);
});

test("asking about someone else's person is refused and signs nobody out", async () => {
  const client = clientOf(clinic.boris);
  const socket = socketFor(client, (await loadProfile(clientOf(clinic.anna))).id);
  await expect(socket.ask(metricDay.pulse, yesterday)).rejects.toMatchObject({ failure: { kind: 'notFound' } });
  expect(client.session.get().token).toBe(clinic.boris.token);
});

test('a token that the socket and the account API both refuse ends the session', async () => {
  const client = clientOf({ token: 'revoked' });
  await expect(socketFor(client, 1).ask(metricDay.pulse, yesterday)).rejects.toThrow('Ваша сессия истекла');
  expect(client.session.get()).toEqual({ endedBy: 'expiry' });
});
