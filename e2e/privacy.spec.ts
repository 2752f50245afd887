import { readFile } from 'node:fs/promises';
import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test('a patient takes her archive and deletes her account with a code', async ({ openBrowser, server }) => {
  const page = await openBrowser(PHONE);
  const { phone, token } = await openEmptyDiary(page, server, '/lk/profile');
  await page.getByRole('link', { name: /Мои данные/ }).click();
  await expect(page.getByText('Версия документов: 1')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Кто открывал данные' })).toContainText('Ольга Образцова');

  await expectAccessible(page);

  await page.getByRole('button', { name: 'Удалить аккаунт' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/Карта «.+» для вас пропадёт/);
  const download = page.waitForEvent('download');
  await dialog.getByRole('button', { name: 'Скачать архив' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('Мария Новикова/Измерения.csv');

  await dialog.getByRole('button', { name: 'Перейти к удалению' }).click();
  const field = dialog.getByRole('textbox', { name: 'Код' });
  await expect(field).toBeVisible();
  const outbox = await (await fetch(`${server.url}/demo/outbox`)).json();
  await field.fill(/\d{4}/.exec(outbox.find(({ to }) => to === phone).text)[0]);
  await dialog.getByRole('button', { name: 'Удалить навсегда' }).click();

  await expect(page.getByText(/^Аккаунт удалён вместе с данными/)).toBeVisible();
  const kept = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)]);
  expect(kept.filter((key) => /^medcabinet\.(token|draft)/.test(key))).toEqual([]);
  const profile = await fetch(`${server.url}/api/v1/profile`, { headers: { authorization: `Bearer ${token}` } });
  expect(profile.status).toBe(401);
});
