import { readFile } from 'node:fs/promises';
import { startServer } from '../scripts/servers/built-server.js';
import { hostCabinet } from '../scripts/servers/static-host.js';
import { freePort } from '../scripts/servers/postgres.js';
import { expect, test as base } from './fixtures.ts';
import { enterReading, INSTALLED, workerTakesOver } from './offline.ts';
import {
  ANNA,
  chatLog,
  closeWelcome,
  enterPassword,
  heading,
  prepareBooking,
  press,
  queueRow,
  signInAtDesk,
  write,
} from './people.ts';
import { buyTariff } from './purchase.ts';

const DOCUMENT = Buffer.from('%PDF-1.7 выписка');

/** Our server on one origin, and the static build behind nginx on another. */
export const test = base.extend({
  server: [
    async ({ extensions }, use) => {
      const port = await freePort();
      const cabinet = `http://localhost:${port}/cabinet/`;
      const server = await startServer({ EXTENSIONS: extensions, CABINET_URLS: cabinet });
      const origins = Object.fromEntries(
        ['account', 'crm', 'health', 'medicines', 'chat'].map((name) => [name, server.url]),
      );
      const documents = [{ title: 'Соглашение', url: '/demo-documents/terms.html' }];
      const nginx = await hostCabinet({ port, api: server.url, config: { origins, documents } });
      await use({ ...server, cabinet });
      await Promise.all([nginx.dispose(), server.dispose()]);
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

async function downloadBy(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFile(await download.path());
}

export async function hostedJourney({ openBrowser, server: { cabinet, url: api } }) {
  const [page, desk] = [await openBrowser({ ...INSTALLED, baseURL: cabinet }), await openBrowser()];
  const strays = [];
  page.context().on('response', (response) => {
    const isHosts = response.url().startsWith(new URL(cabinet).origin);
    if (isHosts && (!response.url().startsWith(cabinet) || response.status() >= 400)) strays.push(response.url());
  });
  const sockets = new Set();
  page.on('websocket', (socket) => socket.once('framereceived', () => sockets.add(socket.url().split('?')[0])));

  await test.step('sign in, and book', async () => {
    await page.goto('./');
    await expect(page.getByRole('link', { name: 'Соглашение' })).toHaveAttribute(
      'href',
      '/cabinet/demo-documents/terms.html',
    );
    await enterPassword(page, ANNA);
    await closeWelcome(page);
    await prepareBooking(page, 'Запись с другого адреса');
    await press(page, 'Получить консультацию');
    const event = await downloadBy(page, page.getByRole('button', { name: 'Добавить в календарь' }));
    expect(String(event)).toContain(`URL:${cabinet}lk/tasks/`);
    await page.getByRole('link', { name: 'Перейти в чат' }).click();
  });

  await test.step('chat with attachments, and reload there', async () => {
    await expect(chatLog(page)).toContainText('МСК');
    await page.locator('input[type=file]').setInputFiles([
      { name: 'выписка.pdf', mimeType: 'application/pdf', buffer: DOCUMENT },
      { name: 'снимок.png', mimeType: 'image/png', buffer: await readFile('apps/cabinet/public/icon-192.png') },
    ]);
    await expect(page.getByText('Загружено файлов: 2 из 2')).toBeAttached();
    await write(page, 'Вот выписка');
    await signInAtDesk(desk);
    await queueRow(desk, 'Запись с другого адреса').getByRole('link').click();
    await expect(chatLog(desk)).toContainText('Вот выписка');
    await write(desk, 'Выписку вижу');
    await expect(chatLog(page)).toContainText('Выписку вижу');

    await page.reload();
    expect(await downloadBy(page, chatLog(page).getByRole('link', { name: 'выписка.pdf' }))).toEqual(DOCUMENT);
    const picture = chatLog(page).locator(`img[src^="${api}/files/"]`);
    await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    // The stand-in faces name fonts of the system, which this one may lack.
    const fonts = await page.evaluate(async () =>
      [...(await document.fonts.ready)]
        .filter(({ family }) => family.includes('Onest Variable'))
        .map(({ status }) => status),
    );
    expect([fonts.includes('loaded'), fonts.includes('error')]).toEqual([true, false]);
  });

  await test.step('come back from a payment', async () => {
    await buyTariff(page, 'Знакомство');
    expect(page.url()).toContain(`${cabinet}lk/cards`);
  });

  await test.step('keep a reading, and open the diary with no network', async () => {
    await page.goto('lk/health/temperature');
    await enterReading(page, { Температура: '36,3' });
    await page.reload();
    await expect(page.getByRole('group', { name: 'Записи' })).toContainText('36,3');
    expect(sockets).toEqual(new Set(['/graphql', '/health/'].map((path) => api.replace('http', 'ws') + path)));

    await workerTakesOver(page);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(cabinet);
    await page.context().setOffline(true);
    await page.goto('lk/health/pulse');
    await expect(heading(page, 'Пульс')).toBeVisible();
  });

  expect(strays).toEqual([]);
}
