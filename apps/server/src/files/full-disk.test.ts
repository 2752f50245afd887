import { readdir } from 'node:fs/promises';
import { operations } from '@medcabinet/api/contract';
import { eq, sql } from 'drizzle-orm';
import sharp from 'sharp';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { synthesiseCough } from '../demo/study-files.ts';
import { doomedFiles } from '../privacy/tables.ts';
import { NOON, openClinic } from '../testing/clinic.ts';
import { dicomFile } from '../testing/dicom-files.ts';
import { ecgCsv } from '../testing/ecg-traces.ts';
import { removeFiles, storeFile } from './stored-files.ts';
import { files } from './tables.ts';

const { boris, services, filesFolder } = await openClinic();
const { db, fileStore } = services;
const { id: clientId } = await boris.read(operations.profile);
const photo = new File(
  [
    await sharp({ create: { width: 800, height: 800, channels: 3, background: 'tan' } })
      .jpeg()
      .toBuffer(),
  ],
  'фото.jpg',
);
const own = (content, name) => ({ clientId, file: new File([content], name) });

/** The input, how many files it stores, and the table that names them. */
const UPLOADS = {
  uploadFile: [{ file: photo }, 2, 'uploads'],
  sendAvatar: [{ avatar: photo }, 2, 'avatars'],
  uploadBirthmark: [{ clientId, file: photo }, 2, 'studies'],
  uploadCough: [own(synthesiseCough(1), 'кашель.wav'), 1, 'studies'],
  uploadXray: [own(dicomFile(), 'снимок.dcm'), 1, 'studies'],
  uploadAnalysis: [own('Ферритин 48', 'ферритин.txt'), 1, 'analyses'],
  createDecryption: [own('%PDF-1.4', 'кровь.pdf'), 1, 'lab_reports'],
  uploadImport: [{ ...own('Дата;Пульс\n01.01.2015;60', 'пульс.csv'), timeZone: 'UTC' }, 1, 'imports'],
  uploadEcg: [{ ...own(ecgCsv(), 'экг.csv'), date: NOON / 1000 }, 0, 'ecg_recordings'],
};

await db.execute(sql`create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end'`);

/** The disk fills up in the middle of the write with this number, counted from 0. */
function fillDiskAt(turn) {
  const write = fileStore.write.bind(fileStore);
  const spy = vi.spyOn(fileStore, 'write').mockImplementation((key, content) => {
    async function* cut() {
      for await (const chunk of content instanceof Uint8Array ? [content] : content) {
        yield chunk.subarray(0, 4);
        throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
      }
    }
    return write(key, spy.mock.calls.length > turn ? cut() : content);
  });
  return () => spy.mockRestore();
}

async function fillTable(table) {
  await db.execute(sql.raw(`create trigger no_room before insert on ${table} execute function no_room()`));
  return () => db.execute(sql.raw(`drop trigger no_room on ${table}`));
}

const stored = async (table) => ({
  onDisk: (await readdir(filesFolder, { recursive: true })).filter((path) => path.length > 2).sort(),
  files: await db.$count(files),
  rows: await db.$count(sql.raw(table)),
});

beforeEach(() => {
  const log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  return () => log.mockRestore();
});

test('every call that takes a file is tried', () => {
  const takingFiles = Object.entries(operations).filter(([, { maxFileBytes }]) => maxFileBytes);
  expect(takingFiles.map(([name]) => name).sort()).toEqual(Object.keys(UPLOADS).sort());
});

test.each(Object.entries(UPLOADS))(
  '%s says that there is no room, and keeps nothing',
  async (name, [input, count, table]) => {
    const before = await stored(table);
    const faults = [...Array.from({ length: count }, (_, turn) => () => fillDiskAt(turn)), () => fillTable(table)];
    for (const fill of faults) {
      const makeRoom = await fill();
      const { status, body } = await boris.call(operations[name], input).finally(makeRoom);
      expect([status, body.message]).toEqual([507, expect.stringContaining('на сервере закончилось место')]);
      expect(await stored(table)).toEqual(before);
    }
  },
);

// Last, because their jobs go on to store files.
test('each of them works once there is room', async () => {
  for (const [name, [input]] of Object.entries(UPLOADS)) {
    expect([name, (await boris.call(operations[name], input)).status]).toEqual([name, 200]);
  }
});

test('content that the store will not remove is left to the sweep', async () => {
  const file = { accountId: boris.id, name: 'a', mediaType: 'text/plain', content: Buffer.from('a') };
  const { id, key } = await storeFile(services, file);
  const spy = vi.spyOn(fileStore, 'remove').mockRejectedValue(new Error('The store is down'));
  onTestFinished(() => spy.mockRestore());
  await removeFiles(services, [id]);
  expect(await db.$count(doomedFiles, eq(doomedFiles.key, key))).toBe(1);
});
