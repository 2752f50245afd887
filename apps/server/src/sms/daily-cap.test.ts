import { beforeEach, expect, test, vi } from 'vitest';
import { redeemCode, sendCode } from '../auth/codes.ts';
import { attemptCounters } from '../auth/tables.ts';
import { openClinic } from '../testing/clinic.ts';
import { addRemindedPatient, remind, travelTo } from '../testing/reminders.ts';
import { notices } from '../reminders/tables.ts';
import { UnknownOutcome } from '../unknown-outcome.ts';
import { withDailyCap } from './daily-cap.ts';
import { SmsCapReached } from './sms-port.ts';

const clinic = await openClinic();
const { services } = clinic;
const MIDNIGHT = Date.parse('2027-03-11T00:00+03:00');
const gateway = { send: vi.fn() };
const capped = (cap) => withDailyCap(gateway, services, cap);
const callWith = (sms) => ({ ...services, sms, address: '127.0.0.1' });

beforeEach(async () => {
  gateway.send.mockReset();
  await services.db.delete(attemptCounters);
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => log.mockRestore();
});

async function countSent(kind) {
  const sending = Array.from({ length: 15 }, () => capped(10).send('79160000001', 'Текст', kind));
  return (await Promise.allSettled(sending)).filter(({ status }) => status === 'fulfilled').length;
}

test('instances share the cap, reminders and new numbers leave room for patients, and it lifts at midnight in Moscow', async () => {
  expect([await countSent('reminder'), await countSent('newNumber'), await countSent()]).toEqual([7, 2, 1]);
  expect(gateway.send).toHaveBeenCalledTimes(10);
  travelTo(clinic, '23:59');
  await expect(capped(10).send('79160000001', 'Текст')).rejects.toMatchObject({ liftsAt: MIDNIGHT });
  travelTo(clinic, '2027-03-11T00:00');
  expect(await countSent()).toBe(10);
});

test('a refused message gives its place back, and one that may have gone does not', async () => {
  gateway.send.mockRejectedValueOnce(new Error('refused')).mockRejectedValueOnce(new UnknownOutcome('silent'));
  const send = () => capped(1).send('79160000001', 'Текст');
  await expect(send()).rejects.toThrow('refused');
  await expect(send()).rejects.toThrow('silent');
  await expect(send()).rejects.toThrow(SmsCapReached);
});

test('at the cap a patient is told when sending resumes, and starts no wait', async () => {
  await countSent();
  const request = { purpose: 'login', recipient: '79160000002' };
  await expect(sendCode(callWith(capped(10)), request)).rejects.toMatchObject({
    status: 429,
    retryAfterSeconds: undefined,
    message: expect.stringMatching(/дневной лимит.*в полночь по Москве.*по паролю/),
  });
  expect(await sendCode(callWith(capped(11)), request)).toEqual({ retry_after: 300 });
});

test('codes to unknown numbers cannot use up what patients need to sign in', async () => {
  await countSent('newNumber');
  const ask = (purpose) => sendCode(callWith(capped(10)), { purpose, recipient: '79160000004' });
  for (const purpose of ['register', 'changePhone']) {
    await expect(ask(purpose)).rejects.toThrow(/дневной лимит.*по Москве\. Если дело срочное/);
  }
  expect(await ask('login')).toEqual({ retry_after: 300 });
});

test('a code that the gateway never confirmed works if it comes, and starts no wait if it does not', async () => {
  gateway.send.mockRejectedValue(new UnknownOutcome('silent'));
  const [call, request] = [callWith(gateway), { purpose: 'register', recipient: '79160000003' }];
  await expect(sendCode(call, request)).rejects.toMatchObject({ status: 504 });
  await expect(sendCode(call, request)).rejects.toMatchObject({ status: 504 });
  await expect(redeemCode(call, request, /\d{4}/.exec(gateway.send.mock.lastCall[1])[0])).resolves.toBeUndefined();
});

test('a reminder that meets the cap waits for midnight, and loses none of its tries', async () => {
  const patient = await addRemindedPatient(clinic, { dose: 'sms' });
  await patient.addCourse(['23:50']);
  await countSent('reminder');
  travelTo(clinic, '23:50');
  await remind(callWith(capped(10)));
  expect(await services.db.select().from(notices)).toContainEqual(
    expect.objectContaining({ accountId: patient.id, dueAt: MIDNIGHT, refusals: 0, sentAt: null }),
  );
  travelTo(clinic, '2027-03-11T00:00');
  await remind(callWith(capped(10)));
  expect(gateway.send).toHaveBeenCalledWith(patient.phone, expect.any(String));
});
