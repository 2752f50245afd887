import { createHmac, randomInt } from 'node:crypto';
import { isRussianPhone, normalizeCode } from '@medcabinet/domain';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { because, Refusal } from '../calls/refusal.ts';
import { spendCaptcha } from '../codes/captcha.ts';
import { codeLetter, codeSms, type CodePurpose } from '../codes/wording.ts';
import type { Database } from '../database/database.ts';
import { keyFor } from '../keys/key-for.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { SmsCapReached } from '../sms/sms-port.ts';
import { UnknownOutcome } from '../unknown-outcome.ts';
import { countAttempt, recordGuess, refundAttempt } from './attempt-limits.ts';
import { hashSecret, matchesSecret } from './secrets.ts';
import { codes } from './tables.ts';

const RESEND_AFTER_MS = 300_000;
const LIFETIME_MS = 600_000;
const ATTEMPTS = 5;

interface CodeAddress {
  purpose: CodePurpose;
  /** International digits for an SMS, or a normalised address for a letter. */
  recipient: string;
  /** Given for a code that a signed-in patient asks for, which then works for that account alone. */
  accountId?: number;
}

interface CodeRequest extends CodeAddress {
  captchaToken?: string;
  /**
   * For a reply that must not tell who is registered: `unawaited` hides the delay and the failure of a real delivery,
   * and `decoy` stores a code and sends nothing.
   */
  delivery?: 'unawaited' | 'decoy';
}

/** With the account in the key, one account's request neither replaces nor delays another's. */
const keyOf = ({ purpose, recipient, accountId }: CodeAddress) => ({
  purpose: accountId === undefined ? purpose : `${purpose}:${accountId}`,
  recipient,
});

function at(address: CodeAddress) {
  const { purpose, recipient } = keyOf(address);
  return and(eq(codes.purpose, purpose), eq(codes.recipient, recipient));
}

const isMailbox = (recipient: string) => recipient.includes('@');

const alreadySent = (waitMs: number) => new Refusal(429, because('codeAlreadySent'), waitMs);

/** With no count of attempts, the client knows that the code is gone and that nothing delays the next one. */
const used = () => new Refusal(401, because('codeExpired'));

const expired = () => new Refusal(401, { ...because('codeExpired'), attempts_left: 0 });

/** Only the restore form takes more than four digits, and its code is worth the most. */
function randomCode(purpose: CodePurpose): string {
  const length = purpose === 'restore' ? 6 : 4;
  return String(randomInt(10 ** length)).padStart(length, '0');
}

const isForNewNumber = (purpose: CodePurpose) => purpose === 'register' || purpose === 'changePhone';

function deliver({ sms, mail }: Services, { purpose, recipient }: CodeAddress, code: string): Promise<void> {
  if (!isMailbox(recipient))
    return sms.send(recipient, codeSms(purpose, code), isForNewNumber(purpose) ? 'newNumber' : undefined);
  return mail.send({ to: recipient, ...codeLetter(purpose, code, LIFETIME_MS / 60_000) });
}

/** Four digits fall to any hash in seconds, so the key must be known too. */
async function keyed(services: Services, code: string): Promise<string> {
  return createHmac('sha256', await keyFor(services, 'codes'))
    .update(code)
    .digest('base64url');
}

async function storeCode(services: Services, address: CodeAddress, code: string): Promise<boolean> {
  const { db, now } = services;
  const codeHash = await hashSecret(await keyed(services, code));
  const sentAt = now();
  const fresh = { codeHash, attemptsLeft: ATTEMPTS, sentAt, expiresAt: sentAt + LIFETIME_MS };
  const stored = await db
    .insert(codes)
    .values({ ...keyOf(address), accountId: address.accountId, ...fresh })
    .onConflictDoUpdate({
      target: [codes.purpose, codes.recipient],
      set: fresh,
      setWhere: lte(codes.sentAt, sentAt - RESEND_AFTER_MS),
    })
    .returning();
  return stored.length > 0;
}

/** The one way to send a code, with every limit and the captcha inside. Resolves with the call's reply. */
export async function sendCode(call: Services & { address: string }, request: CodeRequest) {
  const { db, settings, now } = call;
  const { recipient } = request;
  await countAttempt(call, 'codeRequestsByAddress', call.address);
  const needsCaptcha = settings.hasExtensions && !isMailbox(recipient) && !isRussianPhone(recipient);
  if (needsCaptcha) await spendCaptcha(call, request.captchaToken);

  const [standing] = await db.select().from(codes).where(at(request));
  const waitMs = standing ? standing.sentAt + RESEND_AFTER_MS - now() : 0;
  if (waitMs > 0) throw alreadySent(waitMs);

  await countAttempt(call, 'codesByRecipient', recipient);
  const code = randomCode(request.purpose);
  try {
    if (!(await storeCode(call, request, code))) throw alreadySent(RESEND_AFTER_MS);
    if (request.delivery !== 'decoy') {
      const delivered = deliver(call, request, code);
      if (request.delivery === 'unawaited') delivered.catch((error: unknown) => logFault('code delivery', error));
      else await delivered.catch((error: unknown) => withdraw(call, request, error));
    }
  } catch (error) {
    await refundAttempt(call, 'codesByRecipient', recipient);
    throw error;
  }
  return { retry_after: RESEND_AFTER_MS / 1000 };
}

/** It names no wait, since the cabinet takes a wait to mean that a code is on its way. */
function capReached({ config }: Services['settings'], purpose: CodePurpose): Refusal {
  const phone = config.contacts?.supportPhone;
  const otherWay = purpose === 'login' ? 'Войти можно по паролю, если он у вас есть. ' : '';
  const message = `СМС не отправлено: сервис исчерпал дневной лимит сообщений. Отправка возобновится в полночь по Москве. ${otherWay}Если дело срочное, позвоните в поддержку${phone ? `: ${phone}` : '.'}`;
  return new Refusal(429, { message });
}

/** A code that may never have left must not make the patient wait for the next one. */
async function withdraw({ db, now, settings }: Services, address: CodeAddress, error: unknown): Promise<never> {
  if (!(error instanceof SmsCapReached)) logFault('code delivery', error);
  if (error instanceof UnknownOutcome) {
    // It may yet arrive, so it stays good.
    await db
      .update(codes)
      .set({ sentAt: now() - RESEND_AFTER_MS })
      .where(at(address));
    throw new Refusal(504, { message: 'Служба отправки не подтвердила, что код отправлен.' });
  }
  await db.delete(codes).where(at(address));
  throw error instanceof SmsCapReached
    ? capReached(settings, address.purpose)
    : new Refusal(503, because('codeRequestFailed'));
}

/** For a phone or address that has changed hands: whatever was sent to it before opens nothing. */
export async function dropCodes(db: Database, recipient: string): Promise<void> {
  await db.delete(codes).where(eq(codes.recipient, recipient));
}

/** Spends an attempt before looking at the guess, so that guesses sent together are all counted. */
export async function redeemCode(services: Services, address: CodeAddress, guess: string): Promise<void> {
  const { db, now } = services;
  const [code] = await db
    .update(codes)
    .set({ attemptsLeft: sql`${codes.attemptsLeft} - 1` })
    .where(and(at(address), gt(codes.attemptsLeft, 0), gt(codes.expiresAt, now())))
    .returning();
  if (!code) throw (await db.$count(codes, at(address))) > 0 ? expired() : used();

  const isRight = await matchesSecret(code.codeHash, await keyed(services, normalizeCode(guess)));
  await recordGuess(services, 'wrongCodesByPhone', address.recipient, isRight);
  if (!isRight) throw new Refusal(401, { ...because('wrongCode'), attempts_left: code.attemptsLeft });

  const [redeemed] = await db
    .delete(codes)
    .where(and(at(address), eq(codes.codeHash, code.codeHash)))
    .returning();
  if (!redeemed) throw used();
}
