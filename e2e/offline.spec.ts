import { createDiaryAccount, openDiaryAs, openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { enterReading, INSTALLED, recordsOf, unsentCount, workerTakesOver } from './offline.ts';
import { bookAndOpenChat, chatLog, heading, press, write } from './people.ts';
import { startProxy } from './proxy.ts';

const rowsOf = (page) => page.getByRole('group', { name: 'Записи' }).getByRole('listitem');
const doseAt = (page, time) => page.getByRole('button', { name: new RegExp(`^${time}`) });
const numbers = (from, count) => Array.from({ length: count }, (_, index) => from + index);

const proxied = test.extend({
  network: async ({ server }, use) => {
    const proxy = await startProxy(server.url);
    await use(proxy);
    proxy.close();
  },
});

test('what is entered offline outlives reloads with no network, and arrives once', async ({ openBrowser, server }) => {
  const page = await openBrowser({ ...PHONE, ...INSTALLED });
  const account = await createDiaryAccount(server);
  const records = recordsOf(server, account);
  await records.addCourse('Магний', ['08:00']);
  await openDiaryAs(page, account, '/lk/health/medications');
  await expect(doseAt(page, '08:00')).toBeVisible();
  await workerTakesOver(page);

  await page.context().setOffline(true);
  await page.reload();
  await doseAt(page, '08:00').click();
  await expect(page.getByText('Пока не отправлено: 08:00')).toBeVisible();
  await page.goto('/lk/health/pulse');
  await enterReading(page, { Пульс: 71 });
  await page.reload();
  await enterReading(page, { Пульс: 72 });
  await expect(rowsOf(page)).toHaveText([/7\d.*Не отправлено/, /7\d.*Не отправлено/]);
  await expect(page.getByText(/Не отправлено: 3.записи/)).toBeVisible();
  await expect(page.getByText(/Скорая помощь: 112 или 103. Поддержка: 8.800/)).toBeVisible();
  await expectAccessible(page);

  await page.context().setOffline(false);
  await expect(page.getByText(/Не отправлено/)).toHaveCount(0);
  await expect(rowsOf(page)).toHaveCount(2);
  expect((await records.readings('pulse')).map(({ value }) => value).sort((a, b) => a - b)).toEqual([71, 72]);
  expect(await records.takenTimes()).toEqual(['08:00']);

  await test.step('the worker keeps nothing personal, and signing out leaves nothing', async () => {
    await page.goto('/lk/profile');
    await press(page, 'Выйти из кабинета');
    await expect(heading(page, 'Вход')).toBeVisible();
    const left = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const cached = (await Promise.all(stores.map((cache) => cache.keys())))
        .flat()
        .map(({ url }) => new URL(url).pathname);
      const stored = [...Object.keys(localStorage), ...Object.keys(sessionStorage), ...(await indexedDB.databases())];
      return [...cached.filter((path) => !path.startsWith('/assets/')), ...stored];
    });
    expect(new Set(left)).toEqual(new Set(['/', '/config.json']));
    await page.goto('/desk');
    await expect(page.getByLabel('Электронная почта')).toBeVisible();
  });
});

proxied(
  '100 writes through a network that loses and repeats them all arrive once @release',
  async ({ openBrowser, server, network }) => {
    test.setTimeout(480_000);
    const chat = await openBrowser({ ...INSTALLED, baseURL: network.url });
    const account = await openEmptyDiary(chat, server, '/lk/tasks');
    const records = recordsOf(server, account);
    const times = numbers(1, 20).map((hour) => `${String(hour).padStart(2, '0')}:00`);
    await records.addCourse('Магний', times.slice(0, 10));
    await records.addCourse('Кальций', times.slice(10));
    await bookAndOpenChat(chat, 'Плохая связь');
    const chatId = /\d+$/.exec(chat.url())[0];
    await workerTakesOver(chat);
    const [pulse, medicines] = [await chat.context().newPage(), await chat.context().newPage()];
    await pulse.goto('/lk/health/pulse');
    await medicines.goto('/lk/health/medications');
    await expect(doseAt(medicines, '01:00')).toBeVisible();
    await expect(pulse.getByRole('group', { name: 'Записи' })).toBeVisible();

    const pulses = numbers(61, 35);
    const texts = numbers(1, 40).map((number) => `Жалоба ${number}.`);
    const marks = [...times, ...times.slice(0, 5)];

    async function mark(time, place) {
      await doseAt(medicines, time).click({ timeout: 90_000 });
      await expect(doseAt(medicines, time)).toHaveAttribute('aria-pressed', String(place < times.length));
    }

    /** Each tab is also reloaded now and then, with writes on their way. */
    async function inTurn(page, items, enter) {
      for (const [place, item] of items.entries()) {
        await enter(item, place);
        if (place % 12 === 11) await page.reload();
      }
    }

    network.misbehave(Number(process.env.SEED ?? 10));
    await Promise.all([
      inTurn(chat, texts, (text) => write(chat, text)),
      inTurn(pulse, pulses, (value) => enterReading(pulse, { Пульс: value })),
      inTurn(medicines, marks, mark),
    ]);
    await expect.poll(() => unsentCount(chat), { timeout: 300_000 }).toBe(0);

    expect((await records.messages(chatId)).filter((text) => text.startsWith('Жалоба'))).toEqual(texts);
    expect((await records.readings('pulse')).sort((a, b) => a.id - b.id).map(({ value }) => value)).toEqual(pulses);
    expect(await records.takenTimes()).toEqual(times.slice(5));
    expect(Math.min(...Object.values(network.counts))).toBeGreaterThan(10);
    test.info().annotations.push({ type: 'network', description: JSON.stringify(network.counts) });
  },
);

proxied(
  'a new release keeps an open tab and its draft, and a lost file causes no reload loop @release',
  async ({ openBrowser, server, network }) => {
    const page = await openBrowser({ ...INSTALLED, baseURL: network.url });
    const link = (name) => page.getByRole('link', { name, exact: true });
    const script = page.locator('script[type=module]').last();
    await openEmptyDiary(page, server, '/lk/tasks');
    await bookAndOpenChat(page, 'Новая версия');
    const chatUrl = page.url();
    await workerTakesOver(page);
    await page.getByRole('textbox', { name: 'Сообщение' }).fill('Недописанное');
    const oldTab = await page.context().newPage();
    await oldTab.goto('/lk/tasks');
    await expect(heading(oldTab, 'Консультации')).toBeVisible();
    let loads = 0;
    page.on('load', () => loads++);

    await test.step('a page whose file went with the old release reloads into the new one', async () => {
      network.release();
      await link('Тарифы').click();
      await expect(heading(page, /Тарифы/)).toBeVisible();
      await expect(script).toHaveAttribute('src', /assets\/next/);
      expect(loads).toBe(1);
      await page.goto(chatUrl);
      await expect(page.getByRole('textbox', { name: 'Сообщение' })).toHaveValue('Недописанное');
    });

    await test.step('the new worker takes over, and the old tab still gets its own files', async () => {
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
      const isSettled = async () => {
        const { installing, waiting } = await navigator.serviceWorker.ready;
        return !installing && !waiting && (await caches.keys()).length === 4;
      };
      await expect.poll(() => page.evaluate(isSettled)).toBe(true);
      await oldTab.getByRole('link', { name: 'Здоровье', exact: true }).click();
      await expect(oldTab.getByRole('button', { name: 'Добавить измерение' })).toBeVisible();
      await expect(oldTab.locator('script[type=module]').last()).not.toHaveAttribute('src', /assets\/next/);
    });

    await test.step('a file that is gone for good reloads the page once', async () => {
      network.lose(/assets/);
      loads = 0;
      await link('Справочник').click();
      await expect.poll(() => loads).toBe(1);
      await expect(heading(page, 'Страница не открылась')).toBeVisible();
      await page.waitForLoadState('networkidle');
      expect(loads).toBe(1);
      network.lose(/$^/);
      await press(page, 'Повторить');
      await expect(heading(page, /Справочник/)).toBeVisible();
    });

    await test.step('a page that was asked for offline opens by itself when the network is back', async () => {
      await page.context().setOffline(true);
      await link('Профиль').click();
      await expect(heading(page, 'Страница не открылась')).toBeVisible();
      await page.context().setOffline(false);
      await expect(page.getByRole('button', { name: 'Выйти из кабинета' })).toBeVisible();
    });

    await test.step('the new release opens a chat with no network', async () => {
      await page.context().setOffline(true);
      await page.goto(chatUrl);
      await press(page, 'Отправить');
      await page.clock.setSystemTime(Date.now() + 3_600_000);
      await page.reload();
      await expect(chatLog(page)).toContainText('Недописанное');
      await page.context().setOffline(false);
      await expect(chatLog(page)).toContainText(/Недописанное.*Написано сегодня.*дошло позже/);
    });
  },
);
