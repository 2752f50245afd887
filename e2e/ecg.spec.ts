import { createDiaryAccount, openDiaryAs, switchPerson } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { press } from './people.ts';

/** Twenty seconds at 250 Hz with a beat every 0.8 s, as a Russian Excel saves them. */
const rows = Array.from(
  { length: 5000 },
  (_, at) => `${at / 250};${Math.exp(-(((at % 200) - 100) ** 2) / 12).toFixed(3)}`,
);
const RECORDING = ['Время, с;ЭКГ, мВ', ...rows].join('\r\n').replaceAll('.', ',');

test('a mother uploads an ECG, reads its pulse, finds it under no one else, and deletes it', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser(PHONE);
  const account = await createDiaryAccount(server);
  await account.addChild();
  await openDiaryAs(page, account, '/lk/health/ecg');
  const upload = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'экг.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  const empty = page.getByText('Записей ЭКГ пока нет');
  await expect(empty).toBeVisible();

  await upload(RECORDING.replace('\n4;0,000', '\n4;обрыв'));
  await expect(page.getByText(/Строка 1002: «обрыв» — не число/)).toBeVisible();

  await upload(RECORDING);
  await page.getByLabel('Дата', { exact: true }).fill('14.02.2024');
  await page.getByLabel('Время', { exact: true }).fill('8:30');
  await press(page, 'Сохранить запись');
  await expect(page.getByRole('heading', { name: 'Мария Новикова · 14.02.2024, 08:30' })).toBeVisible();
  await expect(page.getByRole('row', { name: /^Пульс/ }).getByRole('cell')).toHaveText(['75', '75', '75']);
  await expectAccessible(page);
  const address = page.url();

  await page.goBack();
  await switchPerson(page, 'Миша');
  await expect(empty).toBeVisible();
  await switchPerson(page, 'Мария');
  await upload(RECORDING);
  await expect(page.getByText('Эта запись уже есть в дневнике')).toBeVisible();
  await expect(page).toHaveURL(address);

  async function remove() {
    await press(page, 'Удалить запись');
    await page.getByRole('alertdialog').getByRole('button', { name: 'Удалить' }).click();
  }
  await remove();
  await switchPerson(page, 'Миша');
  await expect(page.getByText('Запись ЭКГ удалена')).toBeHidden();
  await switchPerson(page, 'Мария');
  await press(page, 'Вернуть запись от 14.02.2024, 08:30');
  await page.getByRole('link', { name: '14.02.2024, 08:30' }).click();
  await expect(page.getByRole('row', { name: /^Пульс/ }).getByRole('cell')).toHaveText(['75', '75', '75']);
  await remove();
  await expect(empty).toBeVisible();
  await page.goto(address);
  await expect(page.getByText('Запись не найдена')).toBeVisible();
});
