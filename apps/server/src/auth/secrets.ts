import { createHash, randomBytes } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';

export const randomToken = () => randomBytes(32).toString('base64url');

/** For long random tokens, which cannot be guessed however fast the hash is. */
export const digestOf = (text: string) => createHash('sha256').update(text).digest('base64url');

/** For passwords and codes: argon2id, the library's default. */
export const hashSecret = (secret: string) => hash(secret);

/** Takes as long with no stored hash as with one, so that the delay does not tell who has a password. */
export async function matchesSecret(storedHash: string | null | undefined, secret: string): Promise<boolean> {
  if (storedHash) return verify(storedHash, secret);
  await hashSecret(secret);
  return false;
}
