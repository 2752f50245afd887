import { hkdfSync } from 'node:crypto';
import type { Database } from '../database/database.ts';
import { signingKey } from './signing-key.ts';

export type KeyPurpose = 'captcha' | 'codes' | 'fileLinks' | 'secondFactor';

export interface KeySource {
  db: Database;
  settings: { secretKey: string | undefined };
}

export const deriveKey = (secret: string, purpose: string) =>
  Buffer.from(hkdfSync('sha256', secret, 'medcabinet', purpose, 32));

/**
 * 32 bytes, the same on every instance. Production derives them from SECRET_KEY, so a copy of the database holds none.
 * The demo has no such setting, and keeps random keys in its database.
 */
export async function keyFor({ db, settings }: KeySource, purpose: KeyPurpose): Promise<Buffer> {
  return deriveKey(settings.secretKey ?? (await signingKey(db, purpose)), purpose);
}
