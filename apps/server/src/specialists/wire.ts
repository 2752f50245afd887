import type { staff } from '../desk/tables.ts';
import { toWireSpecialist } from '../profile/wire.ts';

export const toListedSpecialist = (member: typeof staff.$inferSelect, favourites: ReadonlySet<number>) => ({
  ...toWireSpecialist(member),
  is_favorite: favourites.has(member.id) ? (1 as const) : (0 as const),
});
