import { clinicServices } from '../booking/tables.ts';
import type { Database } from '../database/database.ts';
import { tariffServices } from '../tariffs/tables.ts';

export const SECOND_OPINION = 400;

export async function seedPaidService(db: Database, areaId: number, tariffId: number): Promise<void> {
  const question = { type: 'textarea', field: 'description', label: 'Что нужно обсудить?', required: true } as const;
  await db.insert(clinicServices).values({
    id: SECOND_OPINION,
    name: 'Второе мнение',
    description: 'Разбор диагноза и назначений другого врача',
    areaId,
    price: 149_000,
    steps: [{ type_step: 'describe_your_problem', data: { fields: [question] } }, { type_step: 'date_and_time' }],
  });
  await db.insert(tariffServices).values({ tariffId, serviceId: SECOND_OPINION });
}
