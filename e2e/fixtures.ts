import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { startServer } from '../scripts/servers/built-server.js';
import { recordCalls } from './every-call/record.ts';

/** Runs in the page. */
const hasNoEntryToTakeBack = () =>
  !String(history.state?.usr).startsWith('dialog.') || document.querySelector('[role$=dialog]') !== null;

/**
 * A dialog that has just closed takes its history entry back a moment later, which cancels a load begun meanwhile.
 * So a load waits for that, and is repeated if Chromium still reports it as cancelled, or does not report at all.
 */
function repeatCancelledLoads(page) {
  for (const name of ['goto', 'reload']) {
    const load = page[name].bind(page);
    page[name] = async (...args) => {
      await page.waitForFunction(hasNoEntryToTakeBack, null, { timeout: 5000, polling: 20 }).catch(() => {});
      return load(...args).catch((error) => {
        const isCancelled = error.name === 'TimeoutError' || /ERR_ABORTED|interrupted by another/.test(error.message);
        if (!isCancelled) throw error;
        return load(...args);
      });
    };
  }
}

export const test = base.extend({
  extensions: ['on', { option: true, scope: 'worker' }],
  /** A project that has the product installed, to run in place of the checkout's build. */
  installedIn: ['', { option: true, scope: 'worker' }],

  server: [
    async ({ extensions, installedIn }, use) => {
      const server = await startServer({ EXTENSIONS: extensions }, { installedIn });
      await use(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** Opens a browser of its own for one more person. A script error or a policy violation in any fails the test. */
  openBrowser: async ({ browser, server }, use, testInfo) => {
    const calls = recordCalls();
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on('console', (message) => {
        if (/Content Security Policy|differs from the contract/.test(message.text())) faults.push(message.text());
      });
      calls.listenTo(context);
      context.on('page', repeatCancelledLoads);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    calls.save(testInfo);
    expect(faults).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const isHalfCovered = ({ any }) =>
  any.some(({ id, data }) => id === 'target-size' && data?.messageKey === 'partiallyObscured');

/** Wherever the page rests, the bottom bar may cut some button to a sliver. That is a fault if scrolling leaves it so. */
async function scrollingUncovers(page, { target: [selector] }) {
  const top = await page.evaluate(() => scrollY);
  await page.locator(selector).evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  const { violations } = await new AxeBuilder({ page }).include(selector).withRules('target-size').analyze();
  await page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top);
  return violations.length === 0;
}

export async function expectAccessible(page, check = expect) {
  // A colour caught half-way through a transition would be judged as if it stayed.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // React Aria's announcer keeps a spent announcement, which may name a button that is gone, for some seconds.
  const { violations } = await new AxeBuilder({ page })
    .exclude('[data-live-announcer]')
    .withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const findings = [];
  for (const { id, nodes } of violations) {
    for (const node of nodes) {
      if (!(isHalfCovered(node) && (await scrollingUncovers(page, node)))) findings.push(`${id}: ${node.html}`);
    }
  }
  check(findings).toEqual([]);
  check(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'fits the width').toBe(true);
}

export { expect };
