import { defaultConfig } from '@medcabinet/api/contract';
import { eq } from 'drizzle-orm';
import { clinicServices } from '../booking/tables.ts';
import type { Database } from '../database/database.ts';
import type { Settings } from '../startup/settings.ts';

/** The catalogue need not hold it. If it does, the specialists of its area share questions and appeals with admins. */
export const supportServiceId = ({ config }: Settings) =>
  config.ids?.supportService ?? defaultConfig.ids.supportService;

export async function findService(db: Database, id: number) {
  const [service] = await db.select().from(clinicServices).where(eq(clinicServices.id, id));
  return service;
}
