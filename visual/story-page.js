import { haveSamePixels } from './pixels.js';

const RENDER_TIMEOUT_MS = 60_000;
const QUIET_MS = 60;
const MAX_ATTEMPTS = 8;

/** Runs in the page: draws the story with these globals, and fails if it or its play function throws. */
function render({ storyId, globals, remount, timeout }) {
  const preview = window.__STORYBOOK_PREVIEW__;
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve, reject) => {
    const fail = (error) => reject(new Error(error?.message ?? error?.description ?? 'The story is missing.'));
    for (const event of ['storyErrored', 'storyThrewException', 'playFunctionThrewException', 'storyMissing']) {
      channel.once(event, fail);
    }
    channel.once('storyFinished', () => resolve());
    setTimeout(() => fail({ message: 'The story did not finish rendering.' }), timeout);
    preview.storyStoreValue.userGlobals.update(globals);
    if (!preview.currentRender) channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    else if (remount) channel.emit('forceRemount', { storyId });
    else channel.emit('updateGlobals', { globals });
  });
}

/** Runs in the page: waits until nothing is loading or changing, and returns the part of the page that is drawn on. */
async function restingArea(quietMs) {
  const isLoading = () =>
    document.fonts.status === 'loading' ||
    [...document.images].some((image) => !image.complete && image.loading !== 'lazy') ||
    [...document.querySelectorAll('audio[preload="metadata"]')].some((audio) => !audio.readyState && !audio.error);

  const deadline = performance.now() + 10_000;
  for (let before; performance.now() < deadline && (isLoading() || before !== document.body.innerHTML);) {
    before = document.body.innerHTML;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, quietMs)));
  }

  // A dialog is drawn wherever the page is scrolled to, and that may depend on which of a story's steps came first.
  scrollTo({ top: 0, behavior: 'instant' });
  const bottoms = [...document.body.querySelectorAll('*')].map((element) => element.getBoundingClientRect().bottom);
  const { scrollWidth, scrollHeight } = document.documentElement;
  const margin = 16;
  return {
    x: 0,
    y: 0,
    width: scrollWidth,
    height: Math.min(Math.ceil(Math.max(...bottoms) + scrollY) + margin, scrollHeight),
  };
}

/** With `remount` the story starts anew and plays again, as it must at a new size; otherwise only its colours change. */
export async function showStory(page, storyId, { theme, remount }) {
  // axe is the story tests' job, and would double the time here.
  await page.evaluate(render, {
    storyId,
    globals: { theme, a11y: { manual: true } },
    remount,
    timeout: RENDER_TIMEOUT_MS,
  });
}

/** A picture of the page at rest: one that equals `expected`, or else two in a row that agree. */
export async function pictureAtRest(page, expected) {
  let previous;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
    const clip = await page.evaluate(restingArea, QUIET_MS);
    const picture = await page.screenshot({ fullPage: true, clip, animations: 'disabled' });
    if (previous?.equals(picture) || (expected && (await haveSamePixels(expected, picture)))) return picture;
    previous = picture;
  }
  throw new Error('The story keeps changing. A story tagged `visual` must come to rest.');
}
