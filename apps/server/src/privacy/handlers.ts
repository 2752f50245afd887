import { and, eq, isNull } from 'drizzle-orm';
import { recordGuess } from '../auth/attempt-limits.ts';
import { redeemCode, sendCode } from '../auth/codes.ts';
import { matchesSecret } from '../auth/secrets.ts';
import type { Call } from '../calls/endpoint.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, notFound, Refusal } from '../calls/refusal.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { transact } from '../events/transact.ts';
import { ownAccount } from '../security/own-account.ts';
import { videoCalls } from '../video/tables.ts';
import { createArchiveLink } from './archive/route.ts';
import { listConsents } from './consents.ts';
import { eraseAccount } from './deletion/erase-account.ts';
import { readOutlook } from './deletion/outlook.ts';
import { isInLogOf, readLog } from './log/read-log.ts';
import { accessRecords } from './tables.ts';

const LOG_PAGE = 20;

function extended(call: Call): Call {
  if (!call.settings.hasExtensions) throw notFound();
  return call;
}

async function codeAddress(call: Call) {
  const { id, phone } = await ownAccount(call);
  return { purpose: 'deleteAccount', recipient: phone ?? '', accountId: id } as const;
}

async function checkPassword(call: Call, password: string) {
  const { id, passwordHash } = await ownAccount(call);
  const isRight = await matchesSecret(passwordHash, password);
  // One count with changing the password, or a borrowed session would get twice the guesses.
  await recordGuess(call, 'wrongOldPasswordsByAccount', String(id), isRight);
  const reply = because('wrongPassword');
  if (!isRight) throw new Refusal(422, { ...reply, errors: { password: [reply.message] } });
}

export const privacyHandlers = {
  async consents(_, call) {
    const data = await listConsents(extended(call));
    return { data, total: data.length };
  },

  async accessLog({ before }, call) {
    const { db, caller } = extended(call);
    const records = await readLog(db, caller.accountId, LOG_PAGE, before);
    return {
      data: records.map((each) => ({ ...each, firstAt: toSeconds(each.firstAt), lastAt: toSeconds(each.lastAt) })),
      total: await db.$count(accessRecords, isInLogOf(db, caller.accountId)),
    };
  },

  archiveLink: async (_, call) => ({ path: await createArchiveLink(extended(call)) }),

  deletionOutlook: async (_, call) => readOutlook(extended(call)),

  requestDeletionCode: async ({ captcha_token: captchaToken }, call) =>
    sendCode(extended(call), { ...(await codeAddress(call)), captchaToken }),

  async deleteAccount({ password, code }, call) {
    const { db, caller } = extended(call);
    if (password) await checkPassword(call, password);
    else if (!code) throw invalid({ password: 'Введите пароль или код из СМС' });
    // Before the code is spent, so that it still serves after the call.
    if (await db.$count(videoCalls, and(eq(videoCalls.patientId, caller.accountId), isNull(videoCalls.endedAt)))) {
      throw new Refusal(409, { message: 'Сейчас идёт звонок с врачом. Завершите его и повторите.' });
    }
    if (code && !password) await redeemCode(call, await codeAddress(call), code);

    await transact(call, (transaction) => eraseAccount(transaction, caller.accountId));
    return {};
  },
} satisfies HttpHandlers;
