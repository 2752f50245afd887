import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { onlyRow, type Database } from '../database/database.ts';
import { signingKeys } from './tables.ts';

/** Made on first use and kept in the database, so that it outlives a restart and every instance shares it. */
export async function signingKey(db: Database, purpose: string): Promise<string> {
  const stored = () => db.select().from(signingKeys).where(eq(signingKeys.purpose, purpose));
  const [known] = await stored();
  if (known) return known.secret;
  await db
    .insert(signingKeys)
    .values({ purpose, secret: randomBytes(32).toString('hex') })
    .onConflictDoNothing();
  return onlyRow(await stored()).secret;
}
