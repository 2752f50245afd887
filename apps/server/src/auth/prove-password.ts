import type { Call } from '../calls/endpoint.ts';
import { because, Refusal } from '../calls/refusal.ts';
import { log } from '../monitoring/log.ts';
import { isSwitchedOff } from '../staff/access.ts';
import { countAttempt, recordGuess } from './attempt-limits.ts';
import { findByLogin } from './find-account.ts';
import { matchesSecret } from './secrets.ts';

/** The account whose password this is. The cabinet and the desk share its counts of attempts. */
export async function provePassword(call: Call, given: { login: string; password: string }) {
  await countAttempt(call, 'signInsByAddress', call.address);
  const { login, account } = await findByLogin(call.db, given.login);
  const isRight = await matchesSecret(account?.passwordHash, given.password);
  if (!isRight) log.info({ accountId: account?.id }, 'wrong password');
  await recordGuess(call, 'wrongPasswordsByLogin', login, isRight);
  if (!account || !isRight) throw new Refusal(401, because('wrongCredentials'));
  if (await isSwitchedOff(call.db, account.id)) {
    throw new Refusal(400, { message: 'Ваша учётная запись отключена. Обратитесь к администратору.' });
  }
  return account;
}
