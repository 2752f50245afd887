import assert from 'node:assert/strict';
import { operations } from '@medcabinet/api/contract';
import { until } from './user.js';

const ROWS = Array.from({ length: 28 }, (_, day) => `${String(day + 1).padStart(2, '0')}.01.2015;${60 + day}`);

/** An import is two jobs: one reads the file for a preview, and one stores it. This awaits the first. */
export async function previewImport(patient) {
  const { id: clientId } = await patient.call(operations.profile);
  const file = new File([['Дата;Пульс', ...ROWS].join('\n')], 'Пульс.csv');
  const { id } = await patient.call(operations.uploadImport, { clientId, timeZone: 'Europe/Moscow', file });
  const leave = (status) =>
    until(`the import is no longer ${status}`, async () => {
      const found = await patient.call(operations.diaryImport, { id });
      return found.status !== status && found;
    });
  assert.equal((await leave('reading')).status, 'ready');
  return {
    store: () => patient.call(operations.storeImport, { id, clientId, metrics: ['pulse'] }),
    async checkStored() {
      const { status, metrics } = await leave('storing');
      assert.deepEqual([status, metrics.map(({ added }) => added)], ['stored', [ROWS.length]]);
    },
  };
}
