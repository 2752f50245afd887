import { eq } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Settings } from '../startup/settings.ts';
import { StartupError } from '../startup/startup-error.ts';
import { deriveKey } from './key-for.ts';
import { signingKeys } from './tables.ts';

const purpose = 'fingerprint';

/** With another key an instance would seem well, and refuse the others' links, codes and second factors. */
export async function checkSecretKey(
  db: Database,
  { secretKey, acceptsNewSecretKey }: Pick<Settings, 'secretKey' | 'acceptsNewSecretKey'>,
): Promise<void> {
  if (!secretKey) return;
  const secret = deriveKey(secretKey, purpose).toString('hex');
  const stored = await db
    .insert(signingKeys)
    .values({ purpose, secret })
    .onConflictDoUpdate({
      target: signingKeys.purpose,
      set: { secret },
      setWhere: acceptsNewSecretKey ? undefined : eq(signingKeys.secret, secret),
    })
    .returning();
  if (stored.length > 0) return;
  throw new StartupError(
    'SECRET_KEY is not the one that this database was used with. Put that one back, or start once with ACCEPT_NEW_SECRET_KEY=on and reset the second factor of all staff.',
  );
}
