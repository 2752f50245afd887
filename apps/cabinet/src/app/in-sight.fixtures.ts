import { expect, waitFor } from 'storybook/test';

export const ON_PHONE = { viewport: { value: 'phone' } };

/** Its top and its bottom are on the screen with nothing over them, which `toBeVisible` does not ask. */
export const expectInSight = (element: Element) =>
  waitFor(async () => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    for (const y of [top + 2, bottom - 2]) {
      await expect(element.contains(document.elementFromPoint(left + width / 2, y))).toBe(true);
    }
  });
