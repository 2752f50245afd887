import { sql } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import type { Place } from './place.ts';
import { places } from './tables.ts';

/** Well within the 32,767 parameters that one statement may have in the embedded database. */
const ROWS_PER_INSERT = 1000;

/** All or nothing. Searches go on reading the old list meanwhile, and a second import waits its turn. */
export async function replacePlaces(db: Database, list: Place[]): Promise<void> {
  await db.transaction(async (tx) => {
    await tx.execute(sql`lock table ${places} in exclusive mode`);
    await tx.delete(places);
    for (let start = 0; start < list.length; start += ROWS_PER_INSERT) {
      await tx.insert(places).values(list.slice(start, start + ROWS_PER_INSERT));
    }
  });
}
