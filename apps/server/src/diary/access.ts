import { HEALTH_MODULES, type HealthModule } from '@medcabinet/domain';
import { and, eq, isNull } from 'drizzle-orm';
import { Refusal } from '../calls/refusal.ts';
import { heldCards, isUsable } from '../cards/held-cards.ts';
import type { Database } from '../database/database.ts';
import { prepared, type Slots } from '../database/prepared.ts';
import { grants } from '../observers/tables.ts';
import { persons } from '../profile/tables.ts';
import type { Services } from '../services.ts';

export interface DiaryRights {
  /** The person is the account's holder or in its family. */
  isOwn: boolean;
  /** What the account may read: everything of its own people, and nothing of a stranger. */
  modules: readonly HealthModule[];
}

const ownerAndGrant = prepared((db, { accountId, personId }: Slots<{ accountId: number; personId: number }>) =>
  db
    .select({ ownerId: persons.accountId, granted: grants.modules })
    .from(persons)
    .leftJoin(grants, and(eq(grants.personId, persons.id), eq(grants.observerId, accountId)))
    .where(and(eq(persons.id, personId), isNull(persons.removedAt))),
);

export async function diaryRights(db: Database, accountId: number, personId: number): Promise<DiaryRights> {
  const [row] = await ownerAndGrant(db, { accountId, personId });
  const isOwn = row?.ownerId === accountId;
  return { isOwn, modules: isOwn ? HEALTH_MODULES : (row?.granted ?? []) };
}

export const mayRead = ({ modules }: DiaryRights, module: HealthModule | undefined) =>
  module ? modules.includes(module) : modules.length > 0;

/** Only writing needs the tariff: what a patient has recorded stays theirs to read. */
export async function requireDiaryTariff({ db, now }: Services, accountId: number): Promise<void> {
  const cards = await heldCards(db, accountId);
  if (cards.some((held) => held.tariff.hasHealth && isUsable(held, now()))) return;
  throw new Refusal(409, { message: 'Дневник здоровья не входит в ваш тариф, или срок действия карты истёк.' });
}
