import { readFile } from 'node:fs/promises';
import { pdfPages } from '../apps/server/src/testing/pdf-text.ts';
import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { bookAndOpenChat, chatLog, press, signInAtDesk } from './people.ts';

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return { name: download.suggestedFilename(), content: await readFile(await download.path()) };
}

const textOf = async ({ content }) => (await pdfPages(new Blob([content]))).join(' ');

test('a report reaches the doctor once despite a lost reply, and the diary is downloaded @release', async ({
  openBrowser,
  server,
}) => {
  const [patient, desk] = [await openBrowser(), await openBrowser()];
  await openEmptyDiary(patient, server, '/lk/health/pulse');
  await press(patient, 'Добавить запись');
  await patient.getByRole('textbox', { name: 'Пульс' }).fill('72');
  await press(patient, 'Сохранить');
  await expect(patient.getByRole('button', { name: /^Исправить/ })).toBeEnabled();

  await patient.goto('/lk/health/export');
  const table = await downloaded(patient, () => press(patient, 'Скачать CSV'));
  expect(table.name).toMatch(/^Измерения, Новикова Мария, [\d.]+csv$/);
  expect(table.content.toString()).toContain(';72;');

  await patient.getByRole('link', { name: 'отчёт для врача' }).click();
  await expect(patient.getByRole('link', { name: 'Записаться к врачу' })).toBeVisible();
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  expect(await textOf(await downloaded(patient, () => press(patient, 'Скачать PDF')))).toMatch(/72\sуд\/мин/);

  await patient.getByRole('link', { name: 'Консультации' }).click();
  await bookAndOpenChat(patient, 'Посмотрите мой отчёт');
  const chatId = /\d+$/.exec(patient.url())[0];
  await patient.goto('/lk/health/report');
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  await patient.route('**/report/send', (route) => route.fetch().then(() => route.abort()));
  await press(patient, 'Отправить отчёт');
  await expect(patient.getByText('Не удалось узнать, дошёл ли отчёт')).toBeVisible({ timeout: 20_000 });
  await patient.unrouteAll();
  await patient.reload();
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  await press(patient, 'Отправить отчёт');
  await patient.getByRole('link', { name: 'Перейти в чат' }).click();
  const reportsIn = (page) => chatLog(page).getByText(/^Отчёт из дневника здоровья/);
  await expect(reportsIn(patient)).toHaveCount(1);

  await press(patient, 'Отчёт для врача');
  await expect(patient.getByRole('checkbox', { name: /^Пульс/ })).toBeChecked();
  await expectAccessible(patient);
  await press(patient, 'Отправить отчёт');
  await expect(reportsIn(patient)).toHaveCount(2, { timeout: 15_000 });
  await expect(patient.getByRole('dialog')).toBeHidden();

  await signInAtDesk(desk);
  await desk.goto(`/desk/tasks/${chatId}`);
  const opened = await downloaded(desk, () =>
    chatLog(desk)
      .getByRole('link', { name: /Отчёт для врача/ })
      .first()
      .click(),
  );
  expect(await textOf(opened)).toContain('Новикова Мария');
});
