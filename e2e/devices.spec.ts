import { cuffRecord, installCuff } from './devices.ts';
import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { heading, press } from './people.ts';

const warnings = (page) => page.getByRole('region', { name: 'Предупреждения о здоровье' });

test("a cuff's stored records are shown with advice, outlive a reload and are saved once", async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser({ ...PHONE, timezoneId: 'UTC' });
  const crisis = cuffRecord(185, 115, 1);
  await installCuff(page, [cuffRecord(128, 82, 3000), [0x06, 120], crisis, crisis]);
  await openEmptyDiary(page, server, '/lk/health/devices');
  const dialog = page.getByRole('dialog', { name: 'Тонометр' });
  async function readCuff() {
    await page.getByRole('button', { name: /^Тонометр/ }).click();
    await press(page, 'Найти прибор');
  }

  await readCuff();
  await expect(dialog).toContainText(/Мария Новикова.*Срочно свяжитесь с врачом.*112.*Не удалось прочитать 1.запись/s);
  await expectAccessible(page);
  await page.reload();
  await dialog.getByRole('button', { name: /^Сохранить 2/ }).click();
  await expect(dialog).toContainText('Записано значений: 4');
  await press(page, 'Готово');
  await expect(warnings(page)).toContainText('185/115');

  await readCuff();
  await dialog.getByRole('button', { name: /^Сохранить 2/ }).click();
  await expect(dialog).toContainText('Всё это уже есть в дневнике');
});

test('a fever entered after the countdown warns in another tab, on every page, until closed @release', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser();
  await openEmptyDiary(page, server, '/lk/health/devices');
  const other = await page.context().newPage();
  const greeted = other
    .waitForEvent('websocket', (socket) => socket.url().includes('/health'))
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('hello/success')));
  await other.goto('/lk/cards');
  await greeted;

  await press(page, 'Засечь 3 минуты');
  await page.clock.setSystemTime(Date.now() + 181_000);
  await press(page, 'Ввести температуру');
  await page.getByRole('textbox', { name: /^Температура/ }).fill('39,6');
  await press(page, 'Сохранить');
  await expect(page.getByRole('dialog')).toContainText('Запись сохранена');
  await press(page, 'Понятно');
  await expect(warnings(page)).toBeVisible();

  await expect(warnings(other)).toContainText(/39,6.*Мария Новикова.*112/s);
  await other.getByRole('link', { name: 'Профиль' }).click();
  await expect(heading(other, 'Профиль')).toBeVisible();
  await expect(warnings(other)).toBeVisible();
  await other.reload();
  await other.getByRole('button', { name: /^Закрыть предупреждение/ }).click();
  await expect(warnings(other)).toBeHidden();
  await expect(warnings(page)).toBeHidden();
});
