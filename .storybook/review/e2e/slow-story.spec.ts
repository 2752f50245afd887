import { expect, test } from '@playwright/test';
import { openPreview } from '../../../scripts/storybook/story-settings.js';
import { showStory } from '../../../visual/story-page.js';

/** Runs in the page: unless it has been cancelled, the spinner's timer fires just as the story starts to mount. */
function raiseSpinnerAtTheWorstMoment() {
  const { view } = window.__STORYBOOK_PREVIEW__;
  const [showMode, showStoryDuringRender] = [view.showMode.bind(view), view.showStoryDuringRender.bind(view)];
  let isTimerSet = false;
  view.showPreparingStory = () => (isTimerSet = true);
  view.showMode = (mode) => {
    isTimerSet = false;
    showMode(mode);
  };
  view.showStoryDuringRender = () => {
    showStoryDuringRender();
    if (isTimerSet) view.showMode('PREPARING_STORY');
  };
  // A story that measured itself while hidden would be put right by this a frame later.
  window.ResizeObserver.prototype.observe = () => {};
}

test('a story that is slow to load still mounts on a visible page', async ({ page, baseURL }) => {
  await openPreview(page, baseURL);
  await page.evaluate(raiseSpinnerAtTheWorstMoment);
  await showStory(page, 'patterns-daystrip--paging', { theme: 'light' });
  await expect(page.getByRole('button', { name: 'Предыдущие дни' })).toBeVisible();
});
