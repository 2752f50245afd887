import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dateInZone, MOSCOW_ZONE, timeInZone, trackers } from '@medcabinet/domain';
import type { Measurement, MeasurementOptions } from '../imports/measurements.ts';
import { readTable } from '../imports/table/read-table.ts';

const DEFAULTS: MeasurementOptions = { timeZone: MOSCOW_ZONE, now: Date.UTC(2026, 5, 1, 6), answers: {} };

/** `2024-01-15 08:00 pulse 70`, by Moscow time. */
function lineOf({ metric, at, fields }: Measurement): string {
  const values = trackers[metric].fields.flatMap((field) => fields[field.name] ?? []);
  const name = metric === 'accurate-pressure' ? 'bp' : metric;
  return `${dateInZone(at, MOSCOW_ZONE)} ${timeInZone(at, MOSCOW_ZONE)} ${name} ${values.join('/')}`;
}

/** Reads a file with this content in the test's own process. */
export async function readTableOf(content: string | Buffer, options: Partial<MeasurementOptions> = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'medcabinet-table-'));
  const measurements: Measurement[] = [];
  const sink = { add: async (batch: Measurement[]) => void measurements.push(...batch), progress() {} };
  try {
    await writeFile(join(folder, 'table'), content);
    const findings = await readTable(join(folder, 'table'), { ...DEFAULTS, ...options }, sink);
    return { ...findings, measurements, lines: measurements.map(lineOf) };
  } finally {
    await rm(folder, { recursive: true });
  }
}
