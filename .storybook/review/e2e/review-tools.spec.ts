import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { openInFreshBrowser, openPlayground, reviewerAt } from './reviewer.ts';

const TO_CODE = 'phoneForSms+isRegistered-yes+requestCode-sent';

test('a new designer reaches a spent code in two clicks, and her link opens the same screen', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  const { canvas, screen, chart } = reviewerAt(page);
  await canvas.getByRole('link', { name: 'Restore playground' }).click();
  await chart.getByRole('button', { name: 'No attempts left' }).click();
  await expect(screen.getByText('Код не действителен')).toBeVisible();
  await expect(page).toHaveURL(/confirmCode-spent/);

  const colleague = await openInFreshBrowser(browser, page.url());
  await expect(colleague.screen.getByText('Код не действителен')).toBeVisible();
  const shown = await screen.getByRole('main').innerText();
  await expect(colleague.screen.getByRole('main')).toHaveText(shown, { useInnerText: true });
  await expect(colleague.litState).toHaveText('No attempts left');
});

test('the storyboard shows a state’s screen, and opens the playground there', async ({ page }) => {
  await page.goto('./');
  const { canvas, screen, litState } = reviewerAt(page);
  await canvas.getByRole('link', { name: 'Restore storyboard' }).click();
  const scene = canvas.getByRole('link', { name: 'No attempts left' });
  await expect(scene.frameLocator('iframe').getByText('Код не действителен')).toBeVisible();
  await scene.click();
  await expect(litState).toHaveText('No attempts left');
  await expect(screen.getByText('Код не действителен')).toBeVisible();
});

test('a copied link holds typed Cyrillic, the zone and the width', async ({ page, context, browser }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { screen, set, choose, press, expectWaiting } = await openPlayground(
    page,
    'login',
    'phoneForPassword+isRegistered-yes',
  );
  await set('Check password', 'Ask me');
  await set('Time zone', 'Vladivostok, UTC+10');
  await choose('Desktop');
  await screen.getByLabel('Пароль', { exact: true }).fill('Ёжик; в:тумане & 100%');
  await screen.getByRole('button', { name: 'Далее' }).click();
  await expectWaiting('Check password');
  await press('Copy link');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const argsOf = (address: URL) => address.searchParams.get('args')?.split(';').toSorted().join();
  await expect(page).toHaveURL((address) => argsOf(address) === argsOf(new URL(copied)));

  const colleague = await openInFreshBrowser(browser, copied);
  await colleague.expectWaiting('Check password');
  await expect(colleague.canvas.getByText('10 Mar 2027, 19:00:00')).toBeVisible();
  await expect(colleague.screen.getByLabel('Пароль', { exact: true })).toBeVisible();
  expect(await colleague.screen.locator('html').evaluate(() => innerWidth)).toBe(1280);
  await colleague.choose(/Log/);
  await expect(colleague.canvas.getByRole('list', { name: 'Event log' })).toContainText('Ёжик; в:тумане & 100%');
});

test('a service answers as it is set to after its latency, and waits once the reviewer steps back', async ({
  page,
}) => {
  const { canvas, screen, litState, set, take, press, choose, expectWaiting } = await openPlayground(
    page,
    'login',
    TO_CODE,
  );
  await set('Confirm code', 'Wrong code, two attempts left');
  await set('Latency', '10 s');
  await take('Enter a code');
  await expect(canvas.getByText('“Confirm code” is about to answer')).toBeVisible();
  await expect(screen.getByText('Осталось 2 попытки')).toBeVisible();

  await set('Latency', 'None');
  await press('Step back');
  await expectWaiting('Confirm code');
  await expect(screen.getByText('Осталось 2 попытки')).toBeHidden();
  await take('No attempts left');
  await expect(screen.getByText('Код не действителен')).toBeVisible();

  await choose(/Log/);
  await canvas.getByRole('button', { name: /The code is sent/ }).click();
  await expect(litState).toHaveText('Code');
  await press('Restart');
  await expect(screen.getByText('Укажите телефон')).toBeVisible();
  await expect(page).not.toHaveURL(/steps/);
});

test('the countdown follows the clock past 300 s', async ({ page }) => {
  const { screen, press } = await openPlayground(page, 'login', TO_CODE);
  await expect(screen.getByRole('timer')).toContainText('5:00');
  await press('+1 min');
  await expect(screen.getByRole('timer')).toContainText('4:00');
  await press('+5 min');
  await screen.getByRole('button', { name: 'Отправить код ещё раз' }).click();
  await expect(screen.getByRole('timer')).toContainText('5:00');
});

test('a state is reached by keyboard, and the screen does not take the focus', async ({ page }) => {
  const { screen, chart } = await openPlayground(page, 'login');
  await expect(screen.getByText('Укажите телефон')).toBeVisible();
  const state = chart.getByRole('button', { name: 'Code', exact: true });
  await state.press('Enter');
  await expect(screen.getByText('Код из СМС')).toBeVisible();
  await expect(state).toBeFocused();
  await expect(state).toBeInViewport();
});

test('a damaged link replays as far as it can, and says so', async ({ page }) => {
  const { canvas, screen } = await openPlayground(page, 'login', `${TO_CODE}+enterC).`);
  await expect(canvas.getByRole('alert')).toContainText('Stopped at the link’s step 4 of 4');
  await expect(screen.getByText('Код из СМС')).toBeVisible();
});

test('the tools fit a laptop and pass axe in the dark, which the screen follows', async ({ page }) => {
  const query = `id=flows-login--playground&globals=theme:dark;textSize:large;a11y.manual:!true&args=steps:${TO_CODE}+enterCode`;
  await page.setViewportSize({ width: 980, height: 760 });
  await page.goto(`iframe.html?${query}`);
  const screen = page.frameLocator('iframe').locator('html');
  await expect(screen).toHaveAttribute('data-theme', 'dark');
  await expect(screen).toHaveAttribute('data-text-size', 'large');
  await expect(page.getByRole('region', { name: 'Statechart' }).locator('[aria-current]')).toBeInViewport();
  expect(await page.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight])).toEqual([980, 760]);

  for (const panel of ['World', 'Log', 'Context']) {
    await page.getByRole('radio', { name: panel }).check();
    const { violations } = await new AxeBuilder({ page }).include('#storybook-root').exclude('iframe').analyze();
    expect(violations).toEqual([]);
  }
});
