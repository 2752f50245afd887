// Usage: npm run test:visual [-- [--accept] PATTERN…], where a pattern matches story ids.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureStorybookBuilt, REPOSITORY } from '../scripts/storybook/build.js';
import { acceptChanges, readBaselines, storyOf } from './baselines.js';
import { captureStories, describeBrowser, launchBrowser, visualStoryIds } from './capture.js';
import { findChanges } from './compare.js';
import { haveSamePixels } from './pixels.js';
import { describeChange, writeReport } from './report.js';
import { rerenderBaselines } from './rerender.js';

/** Under another browser a difference may be the browser's own, so the stories that differ get fresh baselines. */
async function discountTheBrowser(browser, changes) {
  const changed = changes.filter(({ status }) => status === 'changed');
  if (changed.length === 0) return changes;
  const current = new Map(changed.map(({ name, after }) => [name, after]));
  const redrawn = await rerenderBaselines(browser, [...new Set([...current.keys()].map(storyOf))], current);
  const expected = new Map([...redrawn].filter(([name]) => current.has(name)));
  return [...(await findChanges(expected, current)), ...changes.filter(({ name }) => !current.has(name))];
}

/** A real change shows each time. A story that differs only once depends on timing, and is named so that it gets mended. */
async function confirm(browser, storybook, changes, baselines) {
  const suspects = new Set(changes.filter(({ status }) => status === 'changed').map(({ name }) => storyOf(name)));
  if (suspects.size === 0) return changes;
  const { pictures } = await captureStories(browser, storybook, [...suspects], baselines);
  const confirmed = [];
  for (const change of changes) {
    const again = change.status === 'changed' && pictures.get(change.name);
    if (again && (await haveSamePixels(change.before, again))) console.warn(`  ${change.name} is unsteady.`);
    else confirmed.push(change);
  }
  return confirmed;
}

async function check(browser, { patterns, accept }) {
  const filter = new RegExp(patterns.join('|'), 'i');
  const baselines = readBaselines(filter);
  const thisBrowser = describeBrowser(browser);
  const isOtherBrowser = baselines.browser !== undefined && baselines.browser !== thisBrowser;
  if (isOtherBrowser) console.log(`The baselines were drawn by ${baselines.browser}; this is ${thisBrowser}.`);
  if (isOtherBrowser && accept && patterns.length > 0) {
    throw new Error('Baselines of two browsers cannot be mixed: accept without a filter.');
  }

  const storybook = ensureStorybookBuilt();
  const storyIds = visualStoryIds(storybook).filter((id) => filter.test(id));
  if (storyIds.length + baselines.pictures.size === 0) throw new Error(`No story tagged "visual" matches ${filter}.`);
  console.log(`Drawing ${storyIds.length} stories…`);
  const { pictures, broken } = await captureStories(browser, storybook, storyIds, baselines.pictures);

  const sift = (changes) => {
    if (!isOtherBrowser) return confirm(browser, storybook, changes, baselines.pictures);
    return accept ? changes : discountTheBrowser(browser, changes);
  };
  const found = await findChanges(baselines.pictures, pictures);
  const ofWorkingStories = found.filter(({ name }) => !broken.has(storyOf(name)));
  const changes = await sift(ofWorkingStories);
  const summary = `${pictures.size} pictures by ${thisBrowser}: ${changes.length} differ, ${broken.size} stories broken.`;
  return { summary, changes, broken, thisBrowser };
}

async function main() {
  const { values, positionals } = parseArgs({ options: { accept: { type: 'boolean' } }, allowPositionals: true });
  const browser = await launchBrowser();
  const outcome = await check(browser, { patterns: positionals, ...values }).finally(() => browser.close());
  const { summary, changes, broken, thisBrowser } = outcome;

  for (const change of changes) console.log(`  ${change.name}: ${describeChange(change)}`);
  for (const [storyId, message] of broken) console.error(`  ${storyId} is broken: ${message}`);
  console.log(`${summary}\nReport: ${writeReport(path.join(REPOSITORY, 'visual-report'), outcome)}`);

  if (broken.size > 0) throw new Error(values.accept ? 'Nothing was accepted: mend the stories first.' : 'Failed.');
  if (values.accept) {
    await acceptChanges(changes, thisBrowser);
    console.log('Accepted. Commit visual/baselines with the change that caused it.');
  } else if (changes.length > 0) {
    throw new Error('If this is intended, run `npm run test:visual -- --accept`.');
  }
}

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
