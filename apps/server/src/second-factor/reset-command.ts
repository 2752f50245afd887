import { findByLogin } from '../auth/find-account.ts';
import type { Database } from '../database/database.ts';
import { openDatabase } from '../startup/open-database.ts';
import { describeDatabase } from '../startup/operator-file.ts';
import { readDataSettings } from '../startup/settings.ts';
import { StartupError } from '../startup/startup-error.ts';
import { resetSecondFactor } from './reset.ts';

async function resetByAddress(db: Database, address: string, where: string) {
  const { account } = await findByLogin(db, address);
  if (!account || account.role === 'patient')
    throw new StartupError(`No member of staff has the address ${JSON.stringify(address)} in ${where}.`);
  // A running server hears nothing of it: it refuses the next call, and closes an idle socket at its next check.
  await resetSecondFactor({ db, now: Date.now(), announce: () => {} }, account.id);
}

/** For the last admin, whom nobody at the desk can help. */
export async function resetSecondFactorCommand(address: string): Promise<void> {
  const settings = readDataSettings(process.env);
  const { db, close } = await openDatabase(settings);
  await db
    .transaction((transaction) => resetByAddress(transaction, address, describeDatabase(settings)))
    .finally(close);
  process.stdout.write(`${address} is signed out everywhere, and sets up an authenticator app at the next sign-in.\n`);
}
