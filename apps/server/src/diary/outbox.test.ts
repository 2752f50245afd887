import {
  countUnsent,
  createClient,
  createSession,
  diaryOutboxOf,
  loadReadings,
  medicinesOf,
  outboxOf,
  resolveConfig,
  unsentStatus,
} from '@medcabinet/api';
import { operations } from '@medcabinet/api/contract';
import { memoryHost } from '@medcabinet/api/fixtures';
import { trackers } from '@medcabinet/domain';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openClinic } from '../testing/clinic.ts';

const clinic = await openClinic();
const { settings } = clinic.services;
const DAY_MS = 86_400_000;
const TODAY = '2027-03-10';
const MORNING = Date.parse(`${TODAY}T08:00+03:00`);

const eventually = (read) => expect.poll(read, { timeout: 30_000 });
const setOnline = (onLine) => vi.stubGlobal('navigator', { onLine });

/** A new patient with a browser. Each `openTab` is a page load in it. */
async function patientWithBrowser({ hasExtensions = true, isStorageFull = false } = {}) {
  const user = await clinic.addPatient();
  const { id } = await user.read(operations.profile);
  const host = memoryHost(isStorageFull);
  Object.assign(settings, { hasExtensions });
  onTestFinished(() => {
    Object.assign(settings, { hasExtensions: true });
    vi.unstubAllGlobals();
  });

  function openTab({ fetch = globalThis.fetch, isBorrowedDevice = false } = {}) {
    const session = createSession({ name: 'test', host });
    session.start(user.token, { isBorrowedDevice });
    onTestFinished(() => session.end());
    const client = createClient({ session, fetch, config: resolveConfig({}, clinic.origin) });
    return { client, session, sender: diaryOutboxOf(client, id), outbox: outboxOf(session, id) };
  }

  const entry = (key) => ({ key: `key-${key}`, enteredAt: Date.now(), personId: id, personName: 'Анна' });
  const pulse = (value) => ({
    ...entry(value),
    kind: 'reading',
    trackerId: 'pulse',
    reading: { at: MORNING + value * 1000, values: { value } },
  });
  const pulsesIn = async ({ client }) =>
    (
      await loadReadings(
        client,
        { personId: id, tracker: trackers.pulse },
        { start: TODAY, end: TODAY },
        'Europe/Moscow',
      )
    ).map(({ at, values }) => ({ at, values }));
  return { id, user, host, openTab, entry, pulse, pulsesIn };
}

const statusesIn = ({ outbox }) => outbox.get().map(unsentStatus);

test('readings entered offline arrive once, with their time, though two tabs send them', async () => {
  const { openTab, pulse, pulsesIn } = await patientWithBrowser();
  const entries = [61, 62, 63].map(pulse);
  const first = openTab();
  setOnline(false);
  for (const each of entries) expect(await first.sender.submit(each)).toBe('unsent');
  setOnline(true);
  const tabs = [openTab(), openTab()];
  for (const { sender } of tabs) sender.resume();
  await eventually(() => tabs.flatMap(statusesIn)).toEqual([]);
  expect(await pulsesIn(first)).toEqual(entries.map(({ reading }) => reading));
});

test('nothing is sent until the back end has said what it supports', async () => {
  const { openTab, pulse, pulsesIn } = await patientWithBrowser();
  const tab = openTab({ fetch: () => Promise.reject(new TypeError('Failed to fetch')) });
  expect(await tab.sender.submit(pulse(61))).toBe('unsent');
  expect([statusesIn(tab), await pulsesIn(openTab())]).toEqual([['waiting'], []]);
});

test('on a plain back end they wait to be retried, and one that has arrived is found, not repeated', async () => {
  const { openTab, pulse, pulsesIn } = await patientWithBrowser({ hasExtensions: false });
  const first = openTab();
  await first.sender.submit(pulse(61));
  first.outbox.put({ ...pulse(61), wasTried: true });
  first.outbox.put(pulse(62));
  const tab = openTab();
  tab.sender.resume();
  await eventually(() => statusesIn(tab)).toEqual(['held', 'held']);
  expect(await pulsesIn(tab)).toHaveLength(1);
  tab.sender.retry('key-62');
  await eventually(() => statusesIn(tab)).toEqual([]);
  expect(await pulsesIn(tab)).toEqual([pulse(61).reading, pulse(62).reading]);
});

test('an entry older than the server’s memory of keys is looked for before it is sent', async () => {
  const { openTab, pulse, pulsesIn } = await patientWithBrowser();
  const tab = openTab();
  await tab.sender.submit(pulse(61));
  tab.outbox.put({ ...pulse(61), key: 'forgotten', enteredAt: Date.now() - 100 * DAY_MS, wasTried: true });
  tab.sender.resume();
  await eventually(() => statusesIn(tab)).toEqual([]);
  expect(await pulsesIn(tab)).toHaveLength(1);
});

test('marks that waited for weeks keep their order, and a refused one stays with its cause', async () => {
  const { id, openTab, entry } = await patientWithBrowser();
  const tab = openTab();
  const medicines = medicinesOf(tab.client, id);
  await medicines.add(
    {
      name: 'Магний',
      beginDate: TODAY,
      durationDays: 7,
      portionSize: 1,
      portionType: 'tablet',
      times: ['08:00', '09:00'],
    },
    'course',
  );
  const [{ id: courseId }] = await medicines.list();
  const marks = [
    ['08:00', true],
    ['10:00', true],
    ['09:00', true],
    ['08:00', false],
  ];
  setOnline(false);
  for (const [place, [time, isTaken]] of marks.entries()) {
    await tab.sender.submit({
      ...entry(place),
      kind: 'dose',
      courseId,
      courseName: 'Магний',
      date: TODAY,
      today: TODAY,
      time,
      isTaken,
    });
  }
  clinic.travel(21 * DAY_MS);
  setOnline(true);
  tab.sender.resume();
  await eventually(() => statusesIn(tab)).toEqual(['refused']);
  expect(tab.outbox.get()[0].failure.message).toBe('Такого приёма нет в расписании курса.');
  expect((await medicines.list())[0].taken).toEqual([{ date: TODAY, time: '09:00' }]);
});

test('it outlives an expired session, is not another account’s to send, and goes at sign-out', async () => {
  const { id, user, host, openTab, pulse, pulsesIn } = await patientWithBrowser();
  const { session, sender } = openTab();
  setOnline(false);
  await sender.submit(pulse(61));
  setOnline(true);
  session.expire();
  session.start((await clinic.addPatient()).token);
  sender.resume();
  expect([outboxOf(session, id + 1).get(), await pulsesIn(openTab()), countUnsent(session)]).toEqual([[], [], 1]);
  expect([countUnsent(session, id), countUnsent(session, id + 1)]).toEqual([1, 0]);

  session.start(user.token);
  expect(outboxOf(session, id).get()).toHaveLength(1);
  session.end();
  expect([host.localStorage.length, host.sessionStorage.length]).toEqual([0, 0]);
});

test('a borrowed device keeps nothing, and full storage is owned up to', async () => {
  const { openTab, pulse, pulsesIn } = await patientWithBrowser({ isStorageFull: true });
  const [borrowed, own] = [openTab({ isBorrowedDevice: true }), openTab()];
  setOnline(false);
  await expect(borrowed.sender.submit(pulse(60))).rejects.toThrow('Нет подключения');
  await own.sender.submit(pulse(61));
  expect([borrowed.outbox.get(), own.outbox.get()]).toMatchObject([[], [{ isVolatile: true }]]);
  setOnline(true);
  own.sender.resume();
  await eventually(() => pulsesIn(own)).toEqual([pulse(61).reading]);
});

test('an entry of a later release is shown and left as it is', async () => {
  const { id, host, openTab, pulse } = await patientWithBrowser();
  const [key, stored] = [`test.draft.${id}.outbox.key-61`, JSON.stringify({ ...pulse(61), version: 2 })];
  host.localStorage.setItem(key, stored);
  const tab = openTab();
  await tab.sender.submit(pulse(62));
  expect([tab.outbox.get(), host.localStorage.getItem(key)]).toMatchObject([[{ kind: 'unreadable' }], stored]);
});
