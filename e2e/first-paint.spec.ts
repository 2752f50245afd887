import { readFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { expect, PHONE, test } from './fixtures.ts';
import { closeWelcome, heading, press } from './people.ts';

const DIST = 'apps/cabinet/dist';
const phoneField = (page) => page.getByLabel('Телефон', { exact: true });

/** Holds the application's script back until the returned function is called. */
async function holdScript(page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/index-*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('the form works before its script, is never shown to someone signed in, and links fetch their pages', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser({ ...PHONE, serviceWorkers: 'block' });
  await page.addInitScript(() => localStorage.setItem('medcabinet-preferences', '{"theme":"dark"}'));
  let release = await holdScript(page);
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('link', { name: 'Пользовательское соглашение' })).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');

  await phoneField(page).pressSequentially('8 900 0000001');
  await phoneField(page).press('Enter');
  await page.getByText('Чужое устройство').tap();
  await press(page, 'Продолжить по паролю');
  await expect(page).toHaveURL(`${server.url}/auth`);
  release();

  await page.getByLabel('Пароль', { exact: true }).fill('demo-patient');
  await press(page, 'Далее');
  await closeWelcome(page);
  expect(await page.evaluate(() => 'medcabinet.token' in sessionStorage)).toBe(true);

  release = await holdScript(page);
  const shell = page.waitForRequest(/assets\/(?!index-)[\w-]+\.js/);
  await page.goto('/', { waitUntil: 'commit' });
  await shell;
  await expect(phoneField(page)).toBeHidden();
  release();
  await expect(heading(page, 'Консультации')).toBeVisible();

  const dashboard = page.waitForRequest(/DashboardScreen/);
  await page.getByRole('link', { name: 'Здоровье' }).focus();
  await dashboard;
  await expect(page).toHaveURL(/\/lk\/tasks$/);
});

test('a script that does not arrive leaves the emergency numbers, not a dead form @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser();
  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText(/Кабинет не загрузился.*112/s);
  await expect(phoneField(page)).toBeHidden();
});

test('on a static host with a strict policy, typing survives the arrival of the settings @release', async ({
  openBrowser,
}) => {
  const hashes = JSON.parse(readFileSync(`${DIST}/inline-hashes.json`, 'utf8'));
  const sources = Object.entries(hashes).map(([directive, listed]) => `${directive} 'self' ${listed.join(' ')}`);
  const serve = sirv(DIST, { single: true });
  const host = createServer((request, response) => {
    response.setHeader('content-security-policy', ["default-src 'self'", ...sources].join(';'));
    if (request.url === '/config.json') response.end('{"brand":{"name":"Берёзка"}}');
    else serve(request, response);
  }).listen(0, '127.0.0.1');
  await once(host.unref(), 'listening');

  const page = await openBrowser({ serviceWorkers: 'block' });
  const release = await holdScript(page);
  await page.goto(`http://127.0.0.1:${host.address().port}/`, { waitUntil: 'commit' });
  await phoneField(page).pressSequentially('90012');
  release();
  await expect(page.getByRole('banner')).toHaveText('Берёзка');
  await expect(phoneField(page)).toHaveValue(/^\+7/);
  await page.keyboard.type('34567');
  await expect(phoneField(page)).toHaveValue('+7(900)123-4567');
  host.close();
});
