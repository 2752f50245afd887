import { eq } from 'drizzle-orm';
import { linkTo } from '../files/signed-links.ts';
import type { Services } from '../services.ts';
import { avatars } from './tables.ts';

export async function avatarFields(services: Pick<Services, 'db' | 'now' | 'settings'>, accountId: number) {
  const [avatar] = await services.db.select().from(avatars).where(eq(avatars.accountId, accountId));
  if (!avatar) return { avatar_path: null, avatar_thumb: null };
  return { avatar_path: await linkTo(services, avatar.photoId), avatar_thumb: await linkTo(services, avatar.thumbId) };
}
