import type { WireStep } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { because, found, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { withTopics } from '../specialists/topics.ts';
import { clinicServices } from './tables.ts';

type ServiceRow = typeof clinicServices.$inferSelect;

export type BookableService = ServiceRow & { steps: WireStep[] };

export function serviceUnavailable(message?: string | null): Refusal {
  return new Refusal(409, { ...because('serviceUnavailable'), ...(message && { message }) });
}

export async function bookableService(db: Database, id: number): Promise<BookableService> {
  const [row] = await db.select().from(clinicServices).where(eq(clinicServices.id, id));
  const { steps, ...service } = found(row);
  if (!service.isAvailable) throw serviceUnavailable(service.unavailableText);
  if (!steps) throw serviceUnavailable('Эту услугу можно получить только по телефону.');
  return { ...service, steps: await withTopics(db, steps, service.areaId) };
}
