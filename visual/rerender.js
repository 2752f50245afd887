import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runNpm } from '../scripts/run-npm.js';
import { ensureStorybookBuilt, REPOSITORY } from '../scripts/storybook/build.js';
import { acceptedCommit, checkOut } from './accepted-commit.js';
import { BASELINES } from './baselines.js';
import { captureStories } from './capture.js';

/** Draws the stories as they were when the baselines were accepted, with that commit's own dependencies. */
export async function rerenderBaselines(browser, storyIds, current) {
  const commit = acceptedCommit(BASELINES);
  console.log(`Re-rendering the baselines of ${storyIds.length} stories from commit ${commit.slice(0, 7)}…`);
  const checkout = mkdtempSync(path.join(tmpdir(), 'medcabinet-baselines-'));
  try {
    checkOut(REPOSITORY, commit, checkout);
    runNpm(checkout, 'ci', '--include=dev', '--prefer-offline', '--ignore-scripts');
    const { pictures, broken } = await captureStories(browser, ensureStorybookBuilt(checkout), storyIds, current);
    if (broken.size > 0) throw new Error(`Commit ${commit} cannot draw ${[...broken.keys()].join(', ')}.`);
    return pictures;
  } finally {
    rmSync(checkout, { recursive: true, force: true });
  }
}
