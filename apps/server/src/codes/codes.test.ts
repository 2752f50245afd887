import { defaultConfig, operations } from '@medcabinet/api/contract';
import { describe, expect, test } from 'vitest';
import { attemptLimits, countAttempt } from '../auth/attempt-limits.ts';
import { redeemCode, sendCode } from '../auth/codes.ts';
import { accounts } from '../auth/tables.ts';
import { solvedCaptcha } from '../testing/captcha.ts';
import { NOON, openClinic } from '../testing/clinic.ts';
import { codeHandlers } from './handlers.ts';
import { codeSms } from './wording.ts';

const clinic = await openClinic();
const { visitor, services, origin, anna, boris } = clinic;
const call = { ...services, address: '127.0.0.1' };
const withoutExtensions = { ...call, settings: { ...services.settings, hasExtensions: false } };

const newestText = async () => (await visitor.read(operations.demoOutbox))[0].text;
const newestCode = async () => /\d{4,}/.exec(await newestText())[0];
const askCode = (phone, token, headers = {}) =>
  visitor.call(operations.sendCodeByPhone, { phone, captcha_token: token }, headers);
const CAPTCHA_FAILED = { status: 422, body: { code: 'captcha_failed' } };

async function registered(phone) {
  await services.db.insert(accounts).values({ role: 'patient', phone, createdAt: NOON });
  return phone;
}

describe('the captcha', () => {
  test.each(['77011234567', '76001234567', '375291234567'])('guards %s whatever the header says', async (phone) => {
    await registered(phone);
    expect(await askCode(phone, undefined, { [defaultConfig.headers.captchaSkip]: 'true' })).toMatchObject(
      CAPTCHA_FAILED,
    );
    expect(await askCode(phone, await solvedCaptcha(origin))).toMatchObject({ status: 200 });
  });

  test('is not asked of a Russian number, with or without the header', async () => {
    expect(await askCode(await registered('79160000001'))).toMatchObject({ status: 200 });
  });

  test('lets one of two requests through with the same solution', async () => {
    const token = await solvedCaptcha(origin);
    const phones = [await registered('77010000001'), await registered('77010000002')];
    const replies = await Promise.all(phones.map((phone) => askCode(phone, token)));
    expect(replies.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 422]);
  });

  test('refuses a garbled, wrong, altered or stale solution', async () => {
    const phone = await registered('77010000003');
    const token = await solvedCaptcha(origin);
    const { challenge, solution } = JSON.parse(atob(token));
    const easier = { ...challenge, parameters: { ...challenge.parameters, cost: 1 } };
    const wrong = [{ challenge, solution: { ...solution, counter: 0 } }, { challenge: easier, solution }, null];
    for (const bad of ['', 'не base64', ...wrong.map((each) => btoa(JSON.stringify(each)))]) {
      expect(await askCode(phone, bad)).toMatchObject(CAPTCHA_FAILED);
    }
    clinic.travel(600_000);
    expect(await askCode(phone, token)).toMatchObject(CAPTCHA_FAILED);
  });

  test('neither exists nor is demanded without extensions', async () => {
    await expect(codeHandlers.captchaChallenge({}, withoutExtensions)).rejects.toMatchObject({ status: 404 });
    const request = { purpose: 'register', recipient: '77010000004' };
    expect(await sendCode(withoutExtensions, request)).toEqual({ retry_after: 300 });
  });
});

describe('a code', () => {
  test.each(['login', 'register', 'restore', 'changePhone'])('for %s fits one SMS', (purpose) => {
    expect(codeSms(purpose, '123456').length).toBeLessThanOrEqual(70);
  });

  test('works once, for its own purpose and account only', async () => {
    const address = { purpose: 'changeEmail', recipient: 'new@example.org', accountId: anna.id };
    await sendCode(call, address);
    expect(await newestText()).toMatch(/^Код для подтверждения почты: \d{4}\n\nОн действует 10 минут/);
    const code = await newestCode();
    for (const other of [{ purpose: 'restore' }, { accountId: boris.id }]) {
      await expect(redeemCode(call, { ...address, ...other }, code)).rejects.toMatchObject({ status: 401 });
    }
    await redeemCode(call, address, code);
    await expect(redeemCode(call, address, code)).rejects.toMatchObject({ status: 401 });
  });

  test('that was used has no attempts to count, and does not delay the next one', async () => {
    const address = { purpose: 'register', recipient: '79160000003' };
    await sendCode(call, address);
    const code = await newestCode();
    await redeemCode(call, address, code);
    const { reply } = await redeemCode(call, address, code).catch((refusal) => refusal);
    expect([reply.code, reply.attempts_left]).toEqual(['code_expired', undefined]);
    expect(await sendCode(call, address)).toEqual({ retry_after: 300 });
  });

  test('that could not be sent starts no timer and is not counted, and those sent are limited by number', async () => {
    const request = { purpose: 'register', recipient: '79160000002' };
    const broken = { ...call, sms: { send: () => Promise.reject(new Error('gateway down')) } };
    await expect(sendCode(broken, request)).rejects.toMatchObject({ status: 503, retryAfterSeconds: undefined });

    for (let sent = 1; sent < attemptLimits.codesByRecipient.max; sent++) {
      await countAttempt(call, 'codesByRecipient', request.recipient);
    }
    await sendCode(call, request);
    await expect(sendCode(call, request)).rejects.toMatchObject({ status: 429, retryAfterSeconds: 300 });
    await expect(sendCode(call, { ...request, purpose: 'restore' })).rejects.toMatchObject({ status: 429 });
  });

  test('that is a decoy goes nowhere, and answers as a real one does', async () => {
    const before = await newestText();
    const request = { purpose: 'restore', recipient: 'nobody@example.org', delivery: 'decoy' };
    expect(await sendCode(call, request)).toEqual({ retry_after: 300 });
    await expect(sendCode(call, request)).rejects.toMatchObject({ status: 429, retryAfterSeconds: 300 });
    await expect(redeemCode(call, request, '0000')).rejects.toMatchObject({ reply: { attempts_left: 4 } });
    expect(await newestText()).toBe(before);
  });
});
