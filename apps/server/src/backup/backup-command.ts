import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { describeStore, openFileStore } from '../files/open-file-store.ts';
import { describeDatabase } from '../startup/operator-file.ts';
import { StartupError } from '../startup/startup-error.ts';
import { writeArchive } from './archive.ts';
import { connectSource } from './connections.ts';
import { runOperatorTask, type BackupSettings } from './operator-task.ts';
import { snapshotEntries, type Tally } from './snapshot.ts';

const KEYS_SHOWN = 5;

async function backUp(file: string, settings: BackupSettings, signal: AbortSignal): Promise<Tally> {
  if (existsSync(file)) throw new StartupError('It already exists. Choose another name.');
  const store = await openFileStore(settings, 'read');
  const { query, close } = await connectSource(settings);
  const tally: Tally = { rows: 0, files: 0, damaged: [] };
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  try {
    await writeArchive(draft, snapshotEntries(query, store, tally), signal);
    await rename(draft, file);
    return tally;
  } finally {
    await rm(draft, { force: true });
    await close();
  }
}

export async function backupCommand(file: string): Promise<void> {
  const { rows, files, damaged, ...settings } = await runOperatorTask(
    `No backup was written to ${file}.`,
    async (given, signal) => ({ ...given, ...(await backUp(file, given, signal)) }),
  );
  const store = describeStore(settings);
  process.stdout.write(`Wrote ${file}: ${rows} rows of ${describeDatabase(settings)}, ${files} files of ${store}.\n`);
  if (damaged.length > 0) {
    const keys = damaged.slice(0, KEYS_SHOWN).join(', ');
    throw new StartupError(
      `The backup is incomplete. Files missing from ${store}, or of the wrong size: ${damaged.length} (${keys}). Check DATA_DIR and the S3 settings.`,
    );
  }
}
