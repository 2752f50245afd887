/** Opens the frame in which stories are drawn, with no story selected. */
export async function openPreview(page, storybookUrl) {
  await page.goto(new URL('iframe.html', storybookUrl).href);
  await page.waitForFunction(() => window.__STORYBOOK_PREVIEW__?.storyStoreValue);
}

/** What a story asks of whoever runs it. `viewport` is set only when the story pins one through `globals`. */
export function readStorySettings(page, storyId) {
  return page.evaluate(async (id) => {
    const { tags, parameters, storyGlobals } = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId: id });
    const { fileName, guide } = parameters;
    const chosen = typeof storyGlobals.viewport === 'string' ? { value: storyGlobals.viewport } : storyGlobals.viewport;
    if (!chosen?.value) return { tags, fileName, guide };

    const styles = parameters.viewport.options[chosen.value]?.styles;
    if (!styles) throw new Error(`The story asks for the viewport "${chosen.value}", which is not defined.`);
    const sides = [styles.width, styles.height].map((side) => Number.parseInt(side, 10));
    const [width, height] = chosen.isRotated ? sides.toReversed() : sides;
    return { tags, fileName, guide, viewport: { width, height } };
  }, storyId);
}
