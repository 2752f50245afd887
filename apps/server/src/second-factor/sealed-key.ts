import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { keyFor, type KeySource } from '../keys/key-for.ts';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The member's id is authenticated too, so a key copied to another row does not open. */
export async function sealKey(source: KeySource, staffId: number, key: string): Promise<string> {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, await keyFor(source, 'secondFactor'), nonce).setAAD(Buffer.from(`${staffId}`));
  return Buffer.concat([nonce, cipher.update(key), cipher.final(), cipher.getAuthTag()]).toString('base64url');
}

/** Gives nothing for a key that was sealed under another SECRET_KEY. */
export async function openKey(source: KeySource, staffId: number, sealed: string): Promise<string | undefined> {
  const secret = await keyFor(source, 'secondFactor');
  const bytes = Buffer.from(sealed, 'base64url');
  try {
    const decipher = createDecipheriv(CIPHER, secret, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES })
      .setAAD(Buffer.from(`${staffId}`))
      .setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  } catch {
    return undefined;
  }
}
