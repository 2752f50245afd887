import type { WireStep } from '@medcabinet/api/contract';
import { and, eq, inArray, notInArray, or, type SQL } from 'drizzle-orm';
import type { Database } from '../database/database.ts';
import { staff } from '../desk/tables.ts';
import { staffTopics, topics } from './tables.ts';

export async function topicsOf(db: Database, areaId: number | null) {
  if (areaId === null) return [];
  return db
    .select({ id: topics.id, name: topics.name })
    .from(topics)
    .where(eq(topics.areaId, areaId))
    .orderBy(topics.id);
}

/** The area's topics go with the `specialists` step, or with the last one if there is none. */
export async function withTopics(db: Database, steps: WireStep[], areaId: number | null): Promise<WireStep[]> {
  const tags = await topicsOf(db, areaId);
  const asking = tags.length > 0 && (steps.find((step) => step.type_step === 'specialists') ?? steps.at(-1));
  return steps.map((step) => (step === asking ? { ...step, data: { ...step.data, tags } } : step));
}

/** One shared topic is enough: demanding all of them would leave a patient who ticks many with nobody. */
export function takesTopics(db: Database, areaId: number, topicIds: number[] = []): SQL | undefined {
  if (topicIds.length === 0) return undefined;
  const having = (which?: SQL) =>
    db
      .select({ id: staffTopics.staffId })
      .from(staffTopics)
      .innerJoin(topics, eq(topics.id, staffTopics.topicId))
      .where(and(eq(topics.areaId, areaId), which));
  return or(inArray(staff.id, having(inArray(topics.id, topicIds))), notInArray(staff.id, having()));
}
