import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { compress } from './pixels.js';

export const BASELINES = path.join(import.meta.dirname, 'baselines');

const RECORD = 'browser.json';
const EXTENSION = '.webp';

export const storyOf = (pictureName) => pictureName.slice(0, pictureName.lastIndexOf('.'));

/** The accepted pictures of the stories that match `filter`, and the browser that drew them. */
export function readBaselines(filter, folder = BASELINES) {
  if (!existsSync(path.join(folder, RECORD))) return { browser: undefined, pictures: new Map() };
  const pictures = readdirSync(folder)
    .filter((file) => file.endsWith(EXTENSION))
    .map((file) => path.basename(file, EXTENSION))
    .filter((name) => filter.test(storyOf(name)))
    .map((name) => [name, readFileSync(path.join(folder, name + EXTENSION))]);
  return { browser: JSON.parse(readFileSync(path.join(folder, RECORD), 'utf8')).browser, pictures: new Map(pictures) };
}

export async function acceptChanges(changes, browser, folder = BASELINES) {
  mkdirSync(folder, { recursive: true });
  await Promise.all(
    changes.map(async ({ name, after }) => {
      const file = path.join(folder, name + EXTENSION);
      if (after) writeFileSync(file, await compress(after));
      else rmSync(file);
    }),
  );
  writeFileSync(path.join(folder, RECORD), `${JSON.stringify({ browser }, null, 2)}\n`);
}
