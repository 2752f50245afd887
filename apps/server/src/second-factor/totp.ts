import { SECOND_FACTOR_CODE_LENGTH, type Instant } from '@medcabinet/domain';
import { Secret, TOTP } from 'otpauth';

/** RFC 6238's defaults, which are all that some authenticator apps can do. */
const PARAMETERS = { algorithm: 'SHA1', digits: SECOND_FACTOR_CODE_LENGTH, period: 30 };

export function newEnrolment(issuer: string, label: string) {
  const secret = new Secret({ size: 20 });
  return { key: secret.base32, uri: new TOTP({ ...PARAMETERS, issuer, label, secret }).toString() };
}

/** The step that a code belongs to, if it is the present one or, for a clock that is a little off, next to it. */
export function stepOf(key: string, code: string, timestamp: Instant): number | undefined {
  const totp = new TOTP({ ...PARAMETERS, secret: key });
  const drift = /^\d+$/.test(code) ? totp.validate({ token: code, timestamp, window: 1 }) : null;
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}
