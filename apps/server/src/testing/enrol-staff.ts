import { operations } from '@medcabinet/api/contract';
import { TOTP } from 'otpauth';
import { userAt } from './clinic.ts';

/** A first sign-in at the desk, with what the member's authenticator app shows from then on. */
export async function enrolStaff(origin: string, credentials: { login: string; password: string }, now = Date.now) {
  const visitor = userAt(origin);
  const { ticket, enrolment } = await visitor.read(operations.deskSignIn, credentials);
  const app = new TOTP({ secret: enrolment.key });
  const codeIn = (ms: number) => app.generate({ timestamp: now() + ms });
  const { token } = await visitor.read(operations.deskConfirmSignIn, { ticket, code: codeIn(0) });
  return { ...userAt(origin, token), key: enrolment.key, codeIn };
}
