import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { FileStore } from './file-store.ts';

export function createDiskStore(folder: string): FileStore {
  const pathOf = (key: string) => join(folder, key.slice(0, 2), key);
  return {
    async write(key, content) {
      const draft = `${pathOf(key)}.part`;
      await mkdir(dirname(draft), { recursive: true, mode: 0o700 });
      try {
        await writeFile(draft, content, { flush: true, mode: 0o600 });
        await rename(draft, pathOf(key));
      } finally {
        await rm(draft, { force: true });
      }
    },
    read: async (key, range) => (await open(pathOf(key))).createReadStream(range),
    remove: (key) => rm(pathOf(key), { force: true }),
  };
}
