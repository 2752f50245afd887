import { expect, waitFor } from 'storybook/test';

const DRAWING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 3 3"><path d="M1 0h1v1h1v1H2v1H1V2H0V1h1z" fill="#b3261e"/></svg>';

export const LOGO = `data:image/svg+xml,${encodeURIComponent(DRAWING)}`;

export const showsLogos = (count: number) => () =>
  waitFor(async () => {
    const logos = [...document.images].filter(({ src }) => src === LOGO);
    await expect(logos).toHaveLength(count);
    for (const logo of logos) await expect(logo).toBeVisible();
  });
