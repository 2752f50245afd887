import { expect } from './fixtures.ts';
import { hostedJourney, test } from './hosting.ts';
import { heading } from './people.ts';

test('the static build works under nginx, from a sub-path and another origin @release', hostedJourney);

test('any address under any path finds the cabinet @release', async ({ openBrowser, server: { cabinet } }) => {
  const page = await openBrowser({ baseURL: new URL(cabinet).origin });
  for (const [asked, reached] of [
    ['/cabinet', '/cabinet/auth'],
    ['/cabinet/lk/', '/cabinet/auth?next=%2Flk%2F'],
    ['/lk/', '/lk/auth'],
    ['/lk/lk/health/ecg/7', '/lk/auth?next=%2Flk%2Fhealth%2Fecg%2F7'],
  ]) {
    await page.goto(asked, { waitUntil: 'commit' });
    await expect(page).toHaveURL(reached);
    await expect(heading(page, 'Вход')).toBeVisible();
  }
  for (const unknown of ['/cabinet/no/such/page?a=1', '/lk/no/such/']) {
    await page.goto(unknown, { waitUntil: 'commit' });
    await expect(page.getByRole('link', { name: 'На главную' })).toHaveAttribute('href', /^\/(cabinet|lk)\/$/);
    await expect(page).toHaveURL(unknown);
  }

  await page.goto('/cabinet/lk/tasks');
  const { url, errors, manifest } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
  expect([url, errors, manifest.scope, manifest.startUrl]).toEqual([
    `${cabinet}manifest.webmanifest`,
    [],
    cabinet,
    cabinet,
  ]);

  await page.route('**/assets/index-*.js', (route) => route.abort());
  await page.goto('/cabinet/lk/tasks/7');
  await expect(page.getByRole('link', { name: 'обновите страницу' })).toHaveAttribute('href', `${cabinet}lk/tasks/7`);
});

test('nginx keeps hashed files for good, and nothing else @release', async ({ request, server: { cabinet } }) => {
  const [script] = /assets\/index-[\w-]+\.js/.exec(await (await request.get(cabinet)).text());
  for (const [path, status, cache] of [
    ['lk/tasks/7', 200, 'no-cache'],
    ['config.json', 200, 'no-cache'],
    ['sw.js', 200, 'no-cache'],
    [script, 200, 'public, max-age=31536000, immutable'],
    ['assets/gone.js', 404, undefined],
    ['.server/draw-page.mjs', 404, undefined],
  ]) {
    const response = await request.get(cabinet + path);
    const headers = response.headers();
    expect([path, response.status(), headers['cache-control']]).toEqual([path, status, cache]);
    expect(headers['content-security-policy']).toMatch(/script-src 'self'( 'sha256-[\w+/=]+')+;/);
  }
});
