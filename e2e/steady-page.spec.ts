import { expect, PHONE, test } from './fixtures.ts';
import { ANNA, heading, signIn } from './people.ts';

test('a page shows its sections together, and focusing its bar does not scroll it @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser({ ...PHONE, serviceWorkers: 'block' });
  await signIn(page, ANNA);

  // The list's reply is held until the page has been seen waiting for it.
  await page.addInitScript(() => {
    const send = fetch;
    const seenWaiting = new Promise((resolve) => {
      new MutationObserver(() => {
        const line = [...document.querySelectorAll('[data-waiting] h2')].at(0);
        if (line) resolve((window.wasUnseen = !line.checkVisibility({ opacityProperty: true })));
      }).observe(document, { subtree: true, attributeFilter: ['data-waiting'] });
    });
    window.fetch = async (request, ...rest) => {
      if (/task/.test(request.url)) await seenWaiting;
      return send(request, ...rest);
    };
  });
  await page.goto('/lk/support');
  await page.getByText('Круглосуточная линия').click();
  expect(await page.evaluate(() => window.wasUnseen)).toBe(true);

  await page.getByRole('link', { name: 'Здоровье', exact: true }).tap();
  await expect(heading(page, 'Здоровье')).toBeFocused();
  await expect(page.getByRole('link', { name: 'Как он считается' })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 300));
  const add = page.getByRole('button', { name: 'Добавить измерение' });
  for (const control of [add, page.getByRole('button', { name: 'Ещё' })]) {
    await control.focus();
    expect(await page.evaluate(() => scrollY)).toBe(300);
  }

  await add.tap();
  await expect(page.getByRole('dialog')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(add).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(300);
});

test('a page also waits for what the screen around it asks for @release', async ({ openBrowser }) => {
  const page = await openBrowser(PHONE);
  await signIn(page, ANNA);
  await page.addInitScript(() => {
    const send = fetch;
    window.fetch = (request, ...rest) => {
      if (request.url?.includes('/devices')) window.wasWaiting ??= Boolean(document.querySelector('[data-waiting]'));
      return send(request, ...rest);
    };
  });
  await page.goto('/lk/profile/security');
  await expect.poll(() => page.evaluate(() => window.wasWaiting)).toBe(true);
});
