import { eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { Call } from '../calls/endpoint.ts';
import { onlyRow } from '../database/database.ts';

export async function ownAccount({ db, caller }: Call) {
  return onlyRow(await db.select().from(accounts).where(eq(accounts.id, caller.accountId)));
}
