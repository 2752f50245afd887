import { addDays, instantInZone, MOSCOW_ZONE, type PlainDate } from '@medcabinet/domain';
import { onlyRow, type Database } from '../database/database.ts';
import { imports } from '../imports/tables.ts';
import { readings } from '../trackers/tables.ts';
import { DIARY_DAYS } from './readings.ts';

const MORNINGS = [
  [126, 82],
  [122, 79],
  [131, 84],
  [124, 80],
  [119, 77],
  [128, 83],
  [123, 81],
];

/** A week of pressure that the patient had kept in a table before she began her diary. */
export async function seedImport(db: Database, personId: number, today: PlainDate): Promise<void> {
  const metric = 'accurate-pressure' as const;
  const morningOf = (daysBefore: number) => instantInZone(addDays(today, -DIARY_DAYS - daysBefore), 480, MOSCOW_ZONE);
  const found = MORNINGS.map(([high, low], day) => ({ at: morningOf(day + 3), values: { high, low } }));
  const times = found.map(({ at }) => at);
  const counts = { found: found.length, known: 0, added: found.length };
  const { id: importId } = onlyRow(
    await db
      .insert(imports)
      .values({
        personId,
        fileName: 'Давление по утрам.xlsx',
        fingerprint: '',
        timeZone: MOSCOW_ZONE,
        uploadedAt: morningOf(0),
        status: 'stored',
        metrics: [{ metric, ...counts, from: Math.min(...times), to: Math.max(...times), samples: found.slice(0, 3) }],
      })
      .returning(),
  );
  const imported = { personId, metric, source: 'import', importId } as const;
  await db.insert(readings).values(found.map(({ at, values }) => ({ ...imported, takenAt: at, fields: values })));
}
