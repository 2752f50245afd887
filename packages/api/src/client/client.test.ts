import { afterEach, describe, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { requestSignInCode, signInByCode, signInByPassword, signOut } from '../auth/calls.ts';
import { loadCards } from '../cards/calls.ts';
import { operation } from '../declaration/declaration.ts';
import { patient } from '../fixtures/sample-data.ts';
import { loadProfile } from '../profile/calls.ts';
import { loadUnreadTasks } from '../tasks/calls.ts';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';

const emptyList = () => json({ data: [], total: 0 });
const never = () => new Promise(() => {});
const callIn = (family, access) =>
  operation({
    id: family,
    origin: 'spec',
    family,
    method: 'GET',
    path: '/x',
    access,
    input: z.object({}),
    reply: z.object({}),
  });

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe('families and headers', () => {
  it('gives each family its own origin and token header, and the medicine reference no token', async () => {
    const origins = {
      crm: 'http://crm.localhost/',
      health: 'http://health.localhost',
      medicines: 'http://drugs.localhost',
    };
    const { client, requests } = clientAnswering(() => json({}), { config: { origins } });
    await client.call(callIn('crm', { roles: ['patient'] }), {});
    await client.call(callIn('health', { roles: ['patient'] }), {});
    await client.call(callIn('medicines', 'public'), {});

    expect(
      requests.map(({ origin, headers }) => [origin, headers.authorization, headers['authorization-health']]),
    ).toEqual([
      ['http://crm.localhost', 'Bearer first-token', undefined],
      ['http://health.localhost', undefined, 'Bearer first-token'],
      ['http://drugs.localhost', undefined, undefined],
    ]);
    expect(requests[2].headers).toMatchObject({ 'app-version': '1.0.0', platform: 'web' });
  });

  it('asks for the badge exactly as specified', async () => {
    const { client, requests } = clientAnswering(emptyList);
    await loadUnreadTasks(client);
    expect(requests[0]).toMatchObject({
      path: '/api/v1/cp/tasks',
      query: { filter: '{}', sort: '["new_messages_client","DESC"]', range: '[0,19]' },
      headers: { app: 'td_web' },
    });
  });

  it("takes the operator's paths and header names", async () => {
    const config = { paths: { cards: '/v2/my-cards' }, headers: { authorization: 'x-token' } };
    const { client, requests } = clientAnswering(emptyList, { config });
    await loadCards(client);
    expect(requests[0]).toMatchObject({
      path: '/v2/my-cards',
      query: { page: '1', perPage: '50' },
      headers: { 'x-token': 'Bearer first-token' },
    });
  });

  it('skips the captcha for Russian numbers only', async () => {
    const { client, requests } = clientAnswering(() => json({}));
    for (const phone of ['79161234567', '77011234567']) await requestSignInCode(client, phone);
    expect(requests.map(({ headers }) => headers['captcha-skip'])).toEqual(['true', undefined]);
  });
});

describe('silence', () => {
  it.each([
    ['crm', 30],
    ['health', 15],
  ])('gives a %s call %i s, and calls it slow from the seventh', async (family, seconds) => {
    vi.useFakeTimers();
    const { client } = clientAnswering(never);
    const failure = failureFrom(client.call(callIn(family, 'public'), {}));
    await vi.advanceTimersByTimeAsync(6999);
    expect(client.isSlow.get()).toBe(false);
    await vi.advanceTimersByTimeAsync(seconds * 1000 - 7000);
    expect(client.isSlow.get()).toBe(true);
    await vi.advanceTimersByTimeAsync(1);
    expect([(await failure).kind, client.isSlow.get()]).toEqual(['timeout', false]);
  });

  it('times out on a body that stalls after the headers', async () => {
    vi.useFakeTimers();
    const { client } = clientAnswering(() => new Response(new ReadableStream()));
    const failure = failureFrom(loadCards(client));
    await vi.advanceTimersByTimeAsync(30_000);
    expect((await failure).kind).toBe('timeout');
  });

  it("blames the patient's internet only when the device is offline", async () => {
    const { client } = clientAnswering(lostConnection);
    expect((await failureFrom(loadCards(client))).kind).toBe('unreachable');
    vi.stubGlobal('navigator', { onLine: false });
    expect((await failureFrom(loadCards(client))).kind).toBe('offline');
  });

  it('never repeats a request for an SMS', async () => {
    const { client, requests } = clientAnswering(lostConnection, { capabilities: ['idempotency'] });
    await failureFrom(requestSignInCode(client, '79161234567'));
    expect(requests).toHaveLength(1);
  });

  it("survives a proxy's HTML page, whatever its status", async () => {
    const answeringHtml = (status) => clientAnswering(() => new Response('<h1>nginx</h1>', { status })).client;
    expect((await failureFrom(loadCards(answeringHtml(502)))).kind).toBe('unavailable');
    expect((await failureFrom(loadCards(answeringHtml(200)))).kind).toBe('badReply');
  });
});

describe('session expiry', () => {
  const withProfile = (profileReply, otherReply) =>
    clientAnswering(({ path }) => (path.endsWith('/profile') ? profileReply() : otherReply()));

  it('ends on a 401 from the account API', async () => {
    const { client, session } = clientAnswering(() => json({}, 401));
    expect((await failureFrom(loadProfile(client))).kind).toBe('sessionExpired');
    expect(session.get()).toEqual({ endedBy: 'expiry' });
  });

  it.each([401, 403])('stays signed in when a list answers %i and the profile 200', async (status) => {
    const { client, session } = withProfile(
      () => json(patient),
      () => json({}, status),
    );
    expect((await failureFrom(loadCards(client))).message).toBe('Нет доступа');
    expect(session.get().token).toBe('first-token');
  });

  it('ends when the profile is refused too, having asked it once for several lists', async () => {
    const { client, session, requests } = clientAnswering(() => json({}, 403));
    await Promise.all([failureFrom(loadCards(client)), failureFrom(loadCards(client))]);
    expect(session.get().endedBy).toBe('expiry');
    expect(requests.filter(({ path }) => path.endsWith('/profile'))).toHaveLength(1);
  });

  it('stays signed in when the profile cannot be asked', async () => {
    const { client, session } = withProfile(lostConnection, () => json({}, 401));
    await failureFrom(loadCards(client));
    expect(session.get().token).toBe('first-token');
  });

  it('does not sign the owner out because a family member is missing', async () => {
    const { client, session } = withProfile(
      () => json(patient),
      () => json({ status: 'failure', message: 'Пользователь не найден' }),
    );
    expect((await failureFrom(loadCards(client))).reason).toBe('userNotFound');
    expect(session.get().token).toBe('first-token');
  });

  it('ignores a 401 to a request made with an older token', async () => {
    const backEnd = clientAnswering(() => {
      backEnd.session.start('second-token');
      return json({}, 401);
    });
    await failureFrom(loadProfile(backEnd.client));
    expect(backEnd.session.get().token).toBe('second-token');
  });

  it('reads a 401 to credentials as a wrong password or code', async () => {
    const { client, session } = clientAnswering(({ body }) =>
      json(body.code === '0000' ? { attempts_left: 0 } : {}, 401),
    );
    expect((await failureFrom(signInByPassword(client, '7', 'secret'))).message).toBe('Неверный логин или пароль');
    expect(await failureFrom(signInByCode(client, '7', '0042'))).toEqual({
      kind: 'invalid',
      reason: 'wrongCode',
      message: 'Неверный код',
    });
    expect((await failureFrom(signInByCode(client, '7', '0000'))).message).toBe(
      'Код не действителен. Запросите код повторно.',
    );
    expect(session.get().token).toBe('first-token');
  });

  it('signs out at once with no network, and stops what was under way', async () => {
    const { client, session, requests } = clientAnswering(({ path }) =>
      path.endsWith('/logout') ? lostConnection() : never(),
    );
    void loadCards(client).catch(() => {});
    await vi.waitFor(() => expect(requests).toHaveLength(1));
    const revoked = signOut(client);
    expect([session.get().token, requests[0].signal.aborted]).toEqual([undefined, true]);
    expect(await revoked).toBe(false);
    expect(requests[1].headers.authorization).toBe('Bearer first-token');
  });
});
