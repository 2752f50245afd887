import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { sparingReserve } from './disk-reserve.ts';
import type { FileStore } from './file-store.ts';
import { removeStaleFiles } from './stale-files.ts';

const DRAFT = '.part';

function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

async function holdsFiles(folder: string): Promise<boolean> {
  for (const entry of (await readdir(folder, { withFileTypes: true }).catch(ignoreMissing)) ?? []) {
    if (!entry.isDirectory() || (await holdsFiles(join(folder, entry.name)))) return true;
  }
  return false;
}

export function createDiskStore(folder: string): FileStore {
  const pathOf = (key: string) => join(folder, key.slice(0, 2), key);
  return {
    async write(key, content) {
      const draft = join(folder, key + DRAFT);
      await mkdir(dirname(pathOf(key)), { recursive: true, mode: 0o700 });
      try {
        await writeFile(draft, sparingReserve(folder, content), { flush: true, mode: 0o600 });
        await rename(draft, pathOf(key));
      } finally {
        await rm(draft, { force: true });
      }
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    sizeOf: async (key) => (await stat(pathOf(key)).catch(ignoreMissing))?.size,
    withPath: (key, work) => work(pathOf(key)),
    removeDrafts: (before) => removeStaleFiles(folder, before, (path) => path.endsWith(DRAFT)),
    remove: (key) => rm(pathOf(key), { force: true }),
    isEmpty: async () => !(await holdsFiles(folder)),
  };
}
