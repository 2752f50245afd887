import { areaProblems, type AreaDraft, type AreaKind } from '@medcabinet/domain';
import { and, eq, inArray, notInArray } from 'drizzle-orm';
import { found, refuseAny } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { nameProblems, tidy } from '../desk/named-rows.ts';
import { areas } from '../desk/tables.ts';
import { staffTopics, topics } from '../specialists/tables.ts';

function kindOf({ isLegal, isSupport }: typeof areas.$inferSelect): AreaKind {
  if (isSupport) return 'support';
  return isLegal ? 'legal' : 'medical';
}

export async function readAreas(db: Database) {
  const allTopics = await db.select().from(topics).orderBy(topics.id);
  return (await db.select().from(areas).orderBy(areas.id)).map((area) => ({
    id: area.id,
    name: area.name,
    kind: kindOf(area),
    topics: allTopics.filter(({ areaId }) => areaId === area.id).map(({ id, name }) => ({ id, name })),
  }));
}

/** A renamed topic keeps its specialists. */
async function saveTopics(db: Database, areaId: number, listed: AreaDraft['topics']) {
  const isOwn = eq(topics.areaId, areaId);
  const isDropped = and(
    isOwn,
    notInArray(
      topics.id,
      listed.flatMap(({ id }) => id ?? []),
    ),
  );
  await db
    .delete(staffTopics)
    .where(inArray(staffTopics.topicId, db.select({ id: topics.id }).from(topics).where(isDropped)));
  await db.delete(topics).where(isDropped);
  for (const topic of listed) {
    const name = tidy(topic.name);
    const renamed = await db
      .update(topics)
      .set({ name })
      .where(and(isOwn, eq(topics.id, topic.id ?? 0)))
      .returning();
    if (renamed.length === 0) await db.insert(topics).values({ areaId, name });
  }
}

export async function saveArea(db: Database, draft: AreaDraft, areaId?: number) {
  refuseAny({ ...(await nameProblems(db, areas, draft.name, areaId)), ...areaProblems(draft) });
  const values = { name: tidy(draft.name), isLegal: draft.kind === 'legal', isSupport: draft.kind === 'support' };
  const [row] = await (areaId
    ? db.update(areas).set(values).where(eq(areas.id, areaId)).returning()
    : db.insert(areas).values(values).returning());
  const { id } = found(row);
  await saveTopics(db, id, draft.topics);
  return { id };
}
