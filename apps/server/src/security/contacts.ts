import { emailProblem, normalizeEmail, parsePhone, phoneProblem } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { countAttempt } from '../auth/attempt-limits.ts';
import { dropCodes, redeemCode, sendCode } from '../auth/codes.ts';
import { accounts } from '../auth/tables.ts';
import type { Call } from '../calls/endpoint.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import { onlyRow } from '../database/database.ts';
import { isUniqueViolation } from '../database/unique-violation.ts';
import { isHolderOf } from '../profile/holder.ts';
import { persons } from '../profile/tables.ts';
import { dropSingleUseTokens } from '../single-use-tokens/drop.ts';
import { tellOldContact } from './change-notice.ts';

const FIELDS = {
  phone: { purpose: 'changePhone', whenTaken: 'phoneLinkedElsewhere', whenOwn: 'Это ваш текущий номер' },
  email: { purpose: 'changeEmail', whenTaken: 'emailLinkedElsewhere', whenOwn: 'Этот адрес уже подтверждён' },
} as const;

interface Contact {
  field: keyof typeof FIELDS;
  value: string;
}

function readPhone(text: string): Contact {
  const value = /^\d+$/.test(text) && !phoneProblem(text) ? text : parsePhone(text);
  const problem = phoneProblem(value);
  if (problem) throw invalid({ phone: problem });
  return { field: 'phone', value };
}

function readEmail(text: string): Contact {
  const value = normalizeEmail(text);
  const problem = emailProblem(text) ?? emailProblem(value);
  if (problem) throw invalid({ email: problem });
  return { field: 'email', value };
}

function taken({ field }: Contact): Refusal {
  const reply = because(FIELDS[field].whenTaken);
  return new Refusal(422, { ...reply, errors: { [field]: [reply.message] } });
}

/** Refuses another account's contact. That tells who is a patient, so the asking is limited. */
async function isAlreadyOwn(call: Call, contact: Contact): Promise<boolean> {
  const [holder] = await call.db.select().from(accounts).where(eq(accounts[contact.field], contact.value));
  if (holder?.id === call.caller.accountId) return true;
  await countAttempt(call, 'contactChangesByAccount', String(call.caller.accountId));
  if (holder) throw taken(contact);
  return false;
}

const codeAddress = ({ caller }: Call, { field, value }: Contact) => ({
  purpose: FIELDS[field].purpose,
  recipient: value,
  accountId: caller.accountId,
});

async function requestChange(call: Call, contact: Contact, captchaToken?: string) {
  if (await isAlreadyOwn(call, contact)) throw invalid({ [contact.field]: FIELDS[contact.field].whenOwn });
  return sendCode(call, { ...codeAddress(call, contact), captchaToken });
}

/** Resolves with the contact that was replaced. */
function replace(call: Call, { field, value }: Contact): Promise<string | null> {
  const { accountId } = call.caller;
  const isOwn = eq(accounts.id, accountId);
  return call.db.transaction(async (db) => {
    const old = onlyRow(await db.select().from(accounts).where(isOwn).for('update'))[field];
    await db
      .update(accounts)
      .set({ [field]: value })
      .where(isOwn);
    if (field === 'email') await db.update(persons).set({ unconfirmedEmail: null }).where(isHolderOf(accountId));
    if (old) await dropCodes(db, old);
    await dropSingleUseTokens(db, accountId);
    return old;
  });
}

async function confirmChange(call: Call, contact: Contact, code: string) {
  // The repeat of a change whose reply was lost.
  if (await isAlreadyOwn(call, contact)) return {};
  await redeemCode(call, codeAddress(call, contact), code);
  const old = await replace(call, contact).catch((error: unknown) => {
    throw isUniqueViolation(error) ? taken(contact) : error;
  });
  if (old) tellOldContact(call, contact.field, old);
  return {};
}

export const contactHandlers = {
  requestPhoneChange: ({ phone, captcha_token }, call) => requestChange(call, readPhone(phone), captcha_token),
  changePhone: ({ phone, code }, call) => confirmChange(call, readPhone(phone), code),
  requestEmailChange: ({ email }, call) => requestChange(call, readEmail(email)),
  changeEmail: ({ email, code }, call) => confirmChange(call, readEmail(email), code),
} satisfies HttpHandlers;
