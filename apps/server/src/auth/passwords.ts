import { newPasswordProblem } from '@medcabinet/domain';
import { invalid } from '../calls/refusal.ts';
import { guessableProblem, type PasswordOwner } from './guessable-passwords.ts';
import { hashSecret } from './secrets.ts';

/** The hash to store for a password that someone has chosen. A bad one is refused under the call's own `field`. */
export async function hashNewPassword(password: string, owner: PasswordOwner, field = 'password'): Promise<string> {
  const problem = newPasswordProblem(password) ?? (await guessableProblem(password, owner));
  if (problem) throw invalid({ [field]: problem });
  return hashSecret(password);
}
