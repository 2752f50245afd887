import { randomBytes } from 'node:crypto';
import { emailProblem } from '@medcabinet/domain';
import { hashSecret } from '../auth/secrets.ts';
import { accounts } from '../auth/tables.ts';
import type { Database } from '../database/database.ts';
import { openDatabase } from '../startup/open-database.ts';
import { describeDatabase } from '../startup/operator-file.ts';
import { readDataSettings } from '../startup/settings.ts';
import { StartupError } from '../startup/startup-error.ts';
import { staff } from './tables.ts';

async function addAdmin(db: Database, email: string, password: string) {
  const admin = { role: 'admin', email, passwordHash: await hashSecret(password), createdAt: Date.now() } as const;
  const [account] = await db.insert(accounts).values(admin).onConflictDoNothing().returning();
  if (!account) throw new StartupError(`An account with the address ${email} already exists.`);
  await db.insert(staff).values({ id: account.id, firstName: 'Администратор' });
}

/** The password is made here and printed once, so that it is never in a shell's history or a list of processes. */
export async function createAdminCommand(address: string): Promise<void> {
  if (emailProblem(address)) throw new StartupError(`${JSON.stringify(address)} is not an e-mail address.`);
  const email = address.trim().toLowerCase();
  const password = randomBytes(15).toString('base64url');
  const settings = readDataSettings(process.env);
  const { db, close } = await openDatabase(settings);
  await db.transaction((transaction) => addAdmin(transaction, email, password)).finally(close);
  process.stdout.write(`Added an admin to ${describeDatabase(settings)}.\n`);
  process.stdout.write(`Sign in at /desk as ${email} with this password, which is shown only once: ${password}\n`);
}
