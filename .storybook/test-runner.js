import { DESKTOP } from '../scripts/storybook/browser-options.js';
import { openPreview, readStorySettings } from '../scripts/storybook/story-settings.js';

const SMALLEST_PHONE = { width: 320, height: 568 };

function requireGuide({ fileName, guide }) {
  if (!fileName.startsWith('./packages/ui/') || (guide?.use && guide.accessibility?.length > 0)) return;
  throw new Error(`${fileName} needs parameters.guide with "use" and "accessibility".`);
}

/** The runner fails a story on axe's findings, but lets it pass when axe crashed or was turned off. */
async function requireAxeRan(page) {
  const ran = await page.evaluate(() => {
    const [{ reporters }] = window.__STORYBOOK_ADDONS_CHANNEL__.last('storyFinished');
    return reporters.some(({ type, result }) => type === 'a11y' && result.violations);
  });
  if (!ran) throw new Error('axe did not run on this story.');
}

async function requireAxeCleanInDark(page) {
  const findings = await page.evaluate(async () => {
    const { dataset } = document.documentElement;
    const { context, options } = window.__STORYBOOK_PREVIEW__.currentRender.story.parameters.a11y;
    const theme = dataset.theme;
    dataset.theme = 'dark';
    const { violations } = await window.axe.run(
      { include: 'body', exclude: ['.sb-wrapper', ...context.exclude] },
      options,
    );
    dataset.theme = theme;
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  });
  if (findings.length > 0) throw new Error(`axe in the dark theme:\n\n${findings.join('\n\n')}`);
}

async function requireNoSidewaysScroll(page) {
  await page.setViewportSize(SMALLEST_PHONE);
  // Polled, because a chart redraws a frame after its container shrinks.
  await page
    .waitForFunction(() => document.documentElement.scrollWidth <= innerWidth, null, { timeout: 10_000 })
    .catch((cause) => {
      throw new Error(`The page scrolls sideways at ${SMALLEST_PHONE.width} px.`, { cause });
    });
}

/**
 * A story that reloads the page takes the runner's script with it, and Storybook itself reloads to leave a story that
 * never finished. Either would fail the rest of the batch too.
 */
async function workingPage(page) {
  const usable = () => '__test' in window && !window.__STORYBOOK_PREVIEW__.currentRender?.isPending();
  if (await page.evaluate(usable)) return page;
  await globalThis.jestPlaywright.resetPage();
  await globalThis.__sbSetupPage(globalThis.page, globalThis.context);
  return globalThis.page;
}

/** @type {import('@storybook/test-runner').TestRunnerConfig} */
export default {
  prepare: ({ page }) => openPreview(page, process.env.TARGET_URL),

  async preVisit(lastPage, { id }) {
    const page = await workingPage(lastPage);
    const { viewport = DESKTOP } = await readStorySettings(page, id);
    await page.setViewportSize(viewport);
  },

  async postVisit(page, { id, hasFailure }) {
    if (hasFailure) return;
    const settings = await readStorySettings(page, id);
    requireGuide(settings);
    await requireAxeRan(page);
    if (!settings.tags.includes('visual')) return;
    await requireAxeCleanInDark(page);
    if (!settings.viewport) await requireNoSidewaysScroll(page);
  },
};
