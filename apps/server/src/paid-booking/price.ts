import type { WireStep } from '@medcabinet/api/contract';
import { formatPrice, isTaskUnfinished, toRoubles, type Kopecks } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { serviceUnavailable, type BookableService } from '../booking/bookable-service.ts';
import { clinicServices } from '../booking/tables.ts';
import { found } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { withTopics } from '../specialists/topics.ts';
import { tasks } from '../tasks/tables.ts';

/** Refused as a matter of the service, which sends the patient back to where its steps and price are loaded. */
export function requirePrice({ price }: BookableService, seen: Kopecks | null): void {
  if (price === seen) return;
  const terms = price === null ? 'входит в тариф' : `стоит ${formatPrice(price)}`;
  throw serviceUnavailable(`Условия изменились: теперь эта услуга ${terms}. Деньги не списаны.`);
}

export function withBuyStep(steps: WireStep[], price: Kopecks | null): WireStep[] {
  return price === null ? steps : [...steps, { type_step: 'buy', data: { price: toRoubles(price) } }];
}

/** Given even when the service has been withdrawn since, so that the patient can still see and cancel her task. */
export async function remainingSteps(db: Database, taskId: number): Promise<WireStep[]> {
  const [row] = await db
    .select({ task: tasks, steps: clinicServices.steps })
    .from(tasks)
    .innerJoin(clinicServices, eq(clinicServices.id, tasks.serviceId))
    .where(eq(tasks.id, taskId));
  const { task, steps } = found(row);
  return withBuyStep(await withTopics(db, steps ?? [], task.areaId), isTaskUnfinished(task.status) ? task.price : null);
}
