import { healthEvents, operations as calls } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { accounts } from '../auth/tables.ts';
import { callHealth } from '../testing/clients.ts';
import { NOON, openClinic } from '../testing/clinic.ts';

const DAY_MS = 86_400_000;
const clinic = await openClinic();
const { admin, anna } = clinic;
const { db } = clinic.services;

const issue = async (input = {}) => (await admin.read(calls.deskIssueCards, { tariff_id: 1, count: 1, ...input })).data;
const activate = (user, { number, code_activation }) => user.call(calls.addCard, { number, code_activation });
const cardsOf = async (user) => (await user.read(calls.cards)).data;
const setPhone = ({ id }, phone) => db.update(accounts).set({ phone }).where(eq(accounts.id, id));
const statuses = (outcomes) => outcomes.map(({ status }) => status).sort((a, b) => a - b);

/** An owner of a card with two places, and the calls on it. */
async function openFamily(card = {}) {
  const owner = await clinic.addPatient({ maxMembers: 2, ...card });
  const [{ card_client_id: cardClientId, number }] = await cardsOf(owner);
  const person = { last_name: 'Лебедева', first_name: 'Вера', sex: 0, date_of_birth: '1958-10-14', country_code: 643 };
  const add = (phone, changes = {}, user = owner) =>
    user.call(calls.addCardMember, { cardClientId, ...person, email: 'Vera@почта.рф', phone, ...changes });
  const read = () => owner.read(calls.card, { card_client_id: cardClientId });
  const remove = (memberId) => owner.call(calls.deleteCardMember, { cardClientId, memberId });
  const seenBy = async (user) => (await cardsOf(user)).find((each) => each.number === number);
  return { owner, cardClientId, add, read, remove, seenBy };
}

test.each([
  'cards',
  'additionalClients',
  'familyRelations',
  'promotions',
  'tariffsForBuy',
  'tariffsForBanners',
  'tariffsWithPromotion',
  'profileServices',
  'availableServices',
])('the list %s takes the common query and gives the page asked for', async (name) => {
  const { data, total } = await anna.read(calls[name]);
  const query = { perPage: 1, order: 'DESC', sort: 'id', page: 2, filter: { search: '' } };
  expect(await anna.read(calls[name], query)).toEqual({ data: data.slice(1, 2), total });
});

describe('adding a card', () => {
  test('takes the number as displayed and the code in any case, and starts the term then', async () => {
    const [[card], user] = [await issue(), await clinic.addPatient()];
    expect(card).toMatchObject({ expiration_date: null, owner: null });
    clinic.travel(10 * DAY_MS);
    const typed = {
      number: card.number.replace(/(.{4})(.{4})/, '$1-$2-'),
      code_activation: ` ${card.code_activation.toLowerCase()} `,
    };
    const { body } = await activate(await clinic.signIn(user.id), typed);
    expect(Math.floor((body.expiration_date * 1000 - clinic.services.now()) / DAY_MS)).toBe(365);
    expect(body).toMatchObject({ number: card.number, is_owner: true });
  });

  test('tells nothing of a card without its code, and lets the owner repeat', async () => {
    const [[card], first, second] = [await issue(), await clinic.addPatient(), await clinic.addPatient()];
    const added = await activate(first, card);
    expect((await activate(first, card)).body).toEqual(added.body);
    const tries = [
      { ...card, code_activation: '000000' },
      { ...card, number: '1' },
      { ...card, number: '100020003001' },
      card,
    ];
    const codes = [];
    for (const each of tries) codes.push((await activate(second, each)).body.code);
    expect(codes).toEqual(['wrong_card_or_code', 'wrong_card_or_code', 'wrong_card_or_code', 'card_has_owner']);
  });

  test('gives the card to one of the people who race for it', async () => {
    const [card] = await issue();
    const rivals = [await clinic.addPatient(), await clinic.addPatient(), await clinic.addPatient()];
    expect(statuses(await Promise.all(rivals.map((user) => activate(user, card))))).toEqual([200, 409, 409]);
  });

  test('stops guessing, even when the guess is right, for an hour', async () => {
    const [[card], user] = [await issue(), await clinic.addPatient()];
    const guesses = Array.from({ length: 20 }, () => activate(user, { ...card, code_activation: '000000' }));
    expect(new Set(statuses(await Promise.all(guesses)))).toEqual(new Set([422]));
    expect((await activate(user, card)).status).toBe(429);
    clinic.travel(3_600_000);
    expect((await activate(user, card)).status).toBe(200);
  });

  test('opens the demo certificate', async () => {
    const certificate = { number: '1000-2000-3005', code_activation: 'DFW247' };
    expect((await activate(await clinic.addPatient(), certificate)).body.tariff_name).toBe('Семейный');
  });
});

describe('members', () => {
  test('a card stored with no word of its owner has its holder as one', async () => {
    const [card] = await cardsOf(await clinic.addPatient());
    expect(card).toMatchObject({ is_owner: true, max_members: 0, members: [{ first_name: 'Пётр', is_owner: true }] });
  });

  test('never outnumber the places, however they race', async () => {
    const { add, read } = await openFamily();
    const names = ['Ада', 'Ева', 'Ия', 'Лея'];
    const outcomes = await Promise.all(names.map((first_name, index) => add(`7916000010${index}`, { first_name })));
    expect([statuses(outcomes), (await read()).count_members]).toEqual([[200, 200, 409, 409], 2]);
  });

  test("children share the owner's phone, and no phone or person is added twice", async () => {
    const { owner, add, read } = await openFamily({ maxMembers: 5 });
    const child = (first_name) =>
      add(owner.phone, { first_name, date_of_birth: '2020-01-01', account_phone_reference: true });
    expect([(await child('Ада')).status, (await child('Ева')).status, (await child('Ева')).status]).toEqual([
      200, 200, 409,
    ]);
    expect((await add(owner.phone)).body.errors.phone[0]).toMatch(/Это ваш номер/);
    await add('79160000200');
    expect((await add('79160000200', { first_name: 'Ия' })).body.errors.phone[0]).toMatch(/уже есть/);
    expect((await read()).members.slice(1).map(({ phone }) => phone)).toEqual([null, null, '79160000200']);
    expect(await cardsOf(owner)).toHaveLength(1);
  });

  test('every bad field is named at once', async () => {
    const { add } = await openFamily();
    const { body } = await add('7916', { first_name: '', sex: null, date_of_birth: '2999-01-01', email: 'vera' });
    expect(Object.keys(body.errors).sort()).toEqual(['date_of_birth', 'email', 'first_name', 'phone', 'sex']);
  });

  test.each([{ status: 'blocked' }, { expiresAt: 1000 }, { maxMembers: 0 }])(
    'are not added to a card with %j',
    async (card) => {
      expect((await (await openFamily(card)).add('79160000300')).status).toBe(409);
    },
  );

  test('a member books on the shared limit, manages nobody, and neither side sees the private things of the other', async () => {
    const { owner, add, read, seenBy } = await openFamily({ limit: 5 });
    const member = await clinic.addPatient();
    await add('79160000400', { first_name: 'Зоя' });
    await add(member.phone);
    const shared = await seenBy(member);
    expect(shared.members).toEqual([
      { id: expect.any(Number), first_name: 'Пётр', last_name: 'Т.', is_owner: true },
      { id: expect.any(Number), first_name: 'Вера' },
    ]);

    const [own, owners] = [await member.book({ card_client_id: shared.card_client_id }), await owner.book()];
    const { used, members } = await read();
    expect([used, members[2].first_name]).toEqual([2, 'Вера']);
    const cardClientId = shared.card_client_id;
    const trespasses = await Promise.all([
      owner.call(calls.task, { id: own.id }),
      member.call(calls.task, { id: owners.id }),
      member.call(calls.deleteCardMember, { cardClientId, memberId: members[1].id }),
      owner.call(calls.card, { card_client_id: cardClientId }),
    ]);
    expect(statuses(trespasses)).toEqual([404, 404, 404, 404]);
    expect((await add('79160000401', { cardClientId }, member)).body.message).toMatch(/только владелец/);
  });

  test('a membership waits for its phone, then stays with the account and not with the number', async () => {
    const { add, seenBy } = await openFamily();
    await add('79160000500');
    const [member, heir] = [await clinic.addPatient(), await clinic.addPatient()];
    await setPhone(member, '79160000500');
    expect((await Promise.all([seenBy(member), seenBy(member)])).map((card) => card.is_owner)).toEqual([false, false]);
    await setPhone(member, '79160000501');
    await setPhone(heir, '79160000500');
    expect([Boolean(await seenBy(member)), Boolean(await seenBy(heir))]).toEqual([true, false]);
  });

  test('deleting takes the card and its modules away, keeps past consultations, and can be undone', async () => {
    const { add, read, remove, seenBy } = await openFamily();
    const member = await clinic.addPatient({ status: 'blocked' });
    const hasHealth = async () => (await member.read(calls.profile)).has_health;
    await add(member.phone);
    expect(await hasHealth()).toBe(true);
    const { card_client_id } = await seenBy(member);
    const task = await member.book({ card_client_id });

    const [owner, added] = (await read()).members;
    expect([(await remove(owner.id)).status, (await remove(added.id)).status]).toEqual([404, 200]);
    expect([await seenBy(member), await hasHealth()]).toEqual([undefined, false]);
    expect((await member.call(calls.createTask, await member.booking({ card_client_id }))).status).toBe(404);
    expect((await member.read(calls.task, { id: task.id })).id).toBe(task.id);
    expect(await member.chat(task.id)).toHaveLength(1);

    await add(member.phone);
    expect((await seenBy(member)).card_client_id).toBe(card_client_id);
  });
});

test('after every card expires the modules close and everything stays readable', async () => {
  const before = await anna.read(calls.profile);
  expect(before).toMatchObject({ has_health: true, has_legal_cloud: true });
  const day = { clientId: before.id, uniqueId: 'one', date: NOON / 1000 - 43_200 - 86_400 };
  const readAll = async (user) => ({
    tasks: (await user.read(calls.tasks)).total,
    chat: await user.chat(1001),
    cards: await cardsOf(user),
    diary: await Promise.all(
      Object.values(healthEvents.metricDay).map((event) => callHealth(clinic.origin, event, day, user.token)),
    ),
  });
  const everything = await readAll(anna);
  expect(new Set(statuses(everything.diary))).toEqual(new Set([200]));

  clinic.travel(400 * DAY_MS);
  const later = await clinic.signIn(anna.id);
  expect(await later.read(calls.profile)).toMatchObject({ has_health: false, has_legal_cloud: false });
  expect(await readAll(later)).toEqual(everything);
});

describe('the desk', () => {
  test('issues a batch with distinct numbers and codes that cannot be misread, and pages through it', async () => {
    const batch = await issue({ count: 100 });
    expect(new Set(batch.map(({ number }) => number)).size).toBe(100);
    expect(
      batch.filter((card) => !/^\d{12} [^0135ABCEHIKMOPSTXYZ]{6}$/.test(`${card.number} ${card.code_activation}`)),
    ).toEqual([]);
    const pages = [await admin.read(calls.deskCards), await admin.read(calls.deskCards, { page: 2 })];
    expect(pages.flatMap(({ data }) => data)).toEqual(batch);
    expect((await admin.call(calls.deskIssueCards, { tariff_id: 1, count: 101 })).status).toBe(422);
  });

  test('issues straight to a patient, who must exist', async () => {
    const user = await clinic.addPatient();
    const [card] = await issue({ phone: user.phone });
    expect([card.code_activation, (await cardsOf(user))[1].number]).toEqual([null, card.number]);
    const { body } = await admin.call(calls.deskIssueCards, { tariff_id: 1, count: 1, phone: '79169999999' });
    expect(body.errors.phone).toEqual(['Пользователь с таким номером не найден']);
  });

  test.each(['1000-2000-3004', 'примеров борис', '8 (900) 000-00-02', '+7 900 000-00-02'])(
    'finds a card by %s',
    async (search) => {
      expect((await admin.read(calls.deskCards, { search })).data).toMatchObject([{ number: '100020003004' }]);
    },
  );

  test('a blocked card is neither activated nor booked on until it is unblocked', async () => {
    const [[card], user] = [await issue(), await clinic.addPatient()];
    const block = (is_blocked) => admin.read(calls.deskBlockCard, { number: card.number, is_blocked });
    await block(true);
    expect((await activate(user, card)).body.message).toMatch(/заблокирована/);
    await block(false);
    const { card_client_id } = (await activate(user, card)).body;
    await block(true);
    expect((await user.call(calls.createTask, await user.booking({ card_client_id }))).body.code).toBe(
      'card_not_usable',
    );
  });
});
