import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { runNpm } from '../run-npm.js';

export const REPOSITORY = path.resolve(import.meta.dirname, '../..');

function inputsOf(root) {
  const sources = ['packages', 'apps'].flatMap((group) =>
    readdirSync(path.join(root, group)).map((workspace) => path.join(group, workspace, 'src')),
  );
  const inputs = ['.storybook', 'package-lock.json', 'vite.shared.config.ts', ...sources];
  return inputs.map((input) => path.join(root, input)).filter((input) => existsSync(input));
}

/** Folders count too: that is how a deleted file shows. */
function changedSince(entry, time) {
  const stats = statSync(entry);
  if (stats.mtimeMs > time) return true;
  return stats.isDirectory() && readdirSync(entry).some((name) => changedSince(path.join(entry, name), time));
}

/** Storybook writes index.html before it compiles the stories and iframe.html after. */
function isFresh(root, output) {
  if (!['index.html', 'iframe.html'].every((page) => existsSync(path.join(output, page)))) return false;
  const startedAt = statSync(path.join(output, 'index.html')).mtimeMs;
  return !inputsOf(root).some((input) => changedSince(input, startedAt));
}

/** Builds the Storybook of the checkout at `root` unless it is up to date, and returns its folder. */
export function ensureStorybookBuilt(root = REPOSITORY) {
  const output = path.join(root, 'storybook-static');
  if (!isFresh(root, output)) {
    console.log('Building Storybook…');
    runNpm(root, 'run', 'build-storybook');
  }
  return output;
}
