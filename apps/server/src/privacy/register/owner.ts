import { eq, inArray } from 'drizzle-orm';
import { accounts } from '../../auth/tables.ts';
import { found } from '../../calls/refusal.ts';
import { cardClients } from '../../cards/tables.ts';
import type { Database } from '../../database/database.ts';
import { uploads } from '../../files/tables.ts';
import { persons } from '../../profile/tables.ts';
import { tasks } from '../../tasks/tables.ts';

/** An account and the ids by which its rows are found. They are read first, since erasing removes what leads to them. */
export async function readOwner(db: Database, accountId: number) {
  const { phone, email } = found((await db.select().from(accounts).where(eq(accounts.id, accountId)))[0]);
  const family = await db.select().from(persons).where(eq(persons.accountId, accountId)).orderBy(persons.id);
  const taskIds = db.select({ id: tasks.id }).from(tasks).where(eq(tasks.accountId, accountId));
  const attached = await db.select().from(uploads).where(inArray(uploads.taskId, taskIds));
  const held = await db.select().from(cardClients).where(eq(cardClients.accountId, accountId));

  return {
    db,
    accountId,
    contacts: [phone, email].filter((contact) => contact !== null),
    /** Removed relatives too. */
    family,
    personIds: family.map(({ id }) => id),
    taskIds,
    /** Whoever uploaded them: a doctor's conclusion or a call's recording is the patient's data. */
    attachedFileIds: attached.flatMap(({ fileId, previewId }) => (previewId ? [fileId, previewId] : fileId)),
    cardIds: held.filter(({ isOwner, memberId }) => isOwner || memberId).map(({ cardId }) => cardId),
    ownCardIds: held.filter(({ isOwner }) => isOwner).map(({ cardId }) => cardId),
    memberIds: held.flatMap(({ memberId }) => memberId ?? []),
  };
}

export type Owner = Awaited<ReturnType<typeof readOwner>>;
