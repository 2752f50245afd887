import { eq } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { removeFiles, storeTogether, type StoreFile } from '../files/stored-files.ts';
import { avatars } from './tables.ts';

async function storeSquares(storeFile: StoreFile, accountId: number, file: File) {
  // Loaded on first use, because the image library takes time and memory to start.
  const { photo, thumb } = await (await import('./squares.ts')).squaresOf(file);
  const store = (content: Buffer) => storeFile({ accountId, name: 'avatar.jpg', mediaType: 'image/jpeg', content });
  return { accountId, photoId: (await store(photo)).id, thumbId: (await store(thumb)).id };
}

export const avatarHandlers = {
  async sendAvatar({ avatar }, call) {
    const { accountId } = call.caller;
    const [replaced] = await storeTogether(call, async (store) => {
      const next = avatar && (await storeSquares(store, accountId, avatar));
      return call.db.transaction(async (db) => {
        // Two uploads at once take turns, so that each removes the files of the one before.
        await db.select({ id: accounts.id }).from(accounts).where(eq(accounts.id, accountId)).for('no key update');
        const removed = await db.delete(avatars).where(eq(avatars.accountId, accountId)).returning();
        if (next) await db.insert(avatars).values(next);
        return removed;
      });
    });
    if (replaced) await removeFiles(call, [replaced.photoId, replaced.thumbId]);
    return {};
  },
} satisfies HttpHandlers;
