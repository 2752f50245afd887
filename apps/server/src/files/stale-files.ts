import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Instant } from '@medcabinet/domain';

export async function removeStaleFiles(folder: string, before: Instant, isDraft: (path: string) => boolean) {
  const names = await readdir(folder).catch(() => []);
  for (const draft of names.map((name) => join(folder, name)).filter(isDraft)) {
    // It may have been finished since it was listed.
    const found = await stat(draft).catch(() => undefined);
    if (found && found.mtimeMs < before) await rm(draft, { force: true });
  }
}
