import { readFile } from 'node:fs/promises';
import { pdfPages } from '../apps/server/src/testing/pdf-text.ts';
import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { bookAndOpenChat, chatLog, choose, press, signInAtDesk } from './people.ts';

/** Enough for the letters from А to я, which it keeps in order from 0xC0. */
const inWindows1251 = (text) =>
  Buffer.from(Array.from(text, (letter) => letter.charCodeAt(0) - (/[А-я]/.test(letter) ? 0x350 : 0)));

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toLocaleDateString('ru-RU');

const DIARY = [
  'Дневник давления Марии;;;;',
  ';;;;',
  'Дата;Время;Давление;Пульс;Вес',
  `${daysAgo(5)};8:05;120/80;66;68,4`,
  `${daysAgo(4)};20:30;147/93;74;`,
  `${daysAgo(3)};8:10;забыла;;`,
  `${daysAgo(2)};8:00;133/86;70;`,
].join('\r\n');

test('a hand-kept diary is imported, seen on the chart, and reaches the doctor in a report', async ({
  openBrowser,
  server,
}) => {
  const [patient, desk] = [await openBrowser(), await openBrowser()];
  await Promise.all([openEmptyDiary(patient, server), signInAtDesk(desk)]);
  await patient.getByRole('link', { name: 'Перенесите их из файла' }).click();
  await patient
    .locator('input[type=file]')
    .setInputFiles({ name: 'Дневник.csv', mimeType: 'text/csv', buffer: inWindows1251(DIARY) });

  await expect(patient.getByRole('button', { name: /^Добавить 7\sизмерений/ })).toBeVisible({ timeout: 30_000 });
  await expect(patient.getByText('Строка 6')).toBeVisible();
  await choose(patient.getByRole('checkbox', { name: 'Вес' }));
  await patient.reload();
  await patient.getByRole('button', { name: /^Добавить 6\sизмерений/ }).click();
  await expect(patient.getByText(/Добавлено 6\sизмерений/)).toBeVisible({ timeout: 30_000 });
  await expectAccessible(patient);

  await patient.getByRole('link', { name: /Статическое давление/ }).click();
  await expect(patient.getByRole('group', { name: 'Записи' }).getByRole('listitem')).toHaveText([
    /133\/86/,
    /147\/93/,
    /120\/80/,
  ]);
  await expect(patient.getByRole('figure', { name: 'Давление' })).toContainText(/133\/86/);

  await patient.getByRole('link', { name: 'Консультации' }).click();
  await bookAndOpenChat(patient, 'Посмотрите моё давление');
  await press(patient, 'Отчёт для врача');
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  await press(patient, 'Отправить отчёт');
  await expect(chatLog(patient)).toContainText('Отчёт из дневника здоровья', { timeout: 30_000 });

  await desk.goto(`/desk/tasks/${/\d+$/.exec(patient.url())[0]}`);
  const report = chatLog(desk).getByRole('link', { name: /Отчёт для врача/ });
  const [download] = await Promise.all([desk.waitForEvent('download'), report.first().click()]);
  const text = (await pdfPages(new Blob([await readFile(await download.path())]))).join(' ');
  for (const shown of ['Новикова Мария', '120/80', '147/93', '133/86']) expect(text).toContain(shown);
});
