import { readFile } from 'node:fs/promises';
import { labForms } from '../apps/server/src/testing/lab-forms.ts';
import { pdfWriters } from '../apps/server/src/testing/pdf-writers.ts';
import { openEmptyDiary } from './diary.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { press } from './people.ts';

const HAEMOGLOBIN = { inline: /141\sг\/лВ норме/, stacked: /118\sг\/лНиже нормы/, broken: /135\sг\/лВ норме/ };

const writeForms = () =>
  Promise.all(
    Object.keys(HAEMOGLOBIN).flatMap((layout) =>
      Object.entries(pdfWriters).map(async ([writer, write]) => ({
        layout,
        file: { name: `${layout} ${writer}.pdf`, mimeType: 'application/pdf', buffer: await write(labForms[layout]) },
      })),
    ),
  );

test('a patient keeps an analysis, has three layouts decrypted, corrects a value and follows its trend', async ({
  openBrowser,
  server,
}) => {
  const [page, forms] = await Promise.all([openBrowser(PHONE), writeForms()]);
  const [first, ...others] = forms.map(({ file }) => file);
  const upload = (files) => page.locator('input[type=file]').setInputFiles(files);
  const choose = (role, name) => page.getByRole(role, { name }).click();
  const haemoglobin = page.getByRole('group', { name: 'Гемоглобин', exact: true });
  await openEmptyDiary(page, server, '/lk/health/analyses');
  await expect(page.getByText('Здесь будет отображаться список загруженных анализов')).toBeVisible();

  await test.step('keeping a file', async () => {
    await upload(first);
    await choose('button', /^Действия с файлом/);
    await choose('menuitem', 'Название и категория');
    await page.getByRole('textbox', { name: 'Название' }).fill('inline pdfkit, январь');
    await choose('button', /Категория$/);
    await choose('option', 'Кровь');
    await press(page, 'Сохранить');
    const downloading = page.waitForEvent('download');
    await choose('button', /^inline pdfkit, январь\.pdf/);
    expect(await readFile(await (await downloading).path())).toEqual(first.buffer);
    await expect(page.getByRole('heading', { name: 'Кровь' })).toBeVisible();

    await press(page, 'Фильтры');
    await page.getByRole('textbox', { name: 'Дата по' }).fill('01.01.2020');
    await press(page, 'Применить фильтры');
    await expect(page).toHaveURL(/to=2020-01-01$/);
    await expect(page.getByText('По выбранным параметрам анализов не найдено.')).toBeVisible();
    await press(page, 'Сбросить фильтры');
  });

  await test.step('decrypting', async () => {
    await choose('button', /^Действия с файлом/);
    await choose('menuitem', 'Расшифровать');
    await expect(page.getByRole('dialog')).toContainText('Это не диагноз');
    await page.goBack();
    await page.setViewportSize({ width: 1280, height: 800 });
    await upload(others);
    await expect(page.getByRole('link', { name: /Обработка завершена/ })).toHaveCount(forms.length);
    for (const { layout, file } of forms) {
      const name = file.name.replace('.pdf', '');
      await choose('link', name);
      await expect(page.getByRole('region', { name }).filter({ has: haemoglobin })).toBeVisible();
      await expect(haemoglobin).toContainText(HAEMOGLOBIN[layout]);
    }
  });

  await test.step('correcting', async () => {
    await press(page, 'Исправить: Гемоглобин');
    await page.getByRole('textbox', { name: 'Результат' }).fill('125');
    await press(page, 'Сохранить');
    await expect(haemoglobin).toContainText(/125\sг\/лНиже нормы.*Из файла прочитали: 135/);
    await haemoglobin.getByRole('link', { name: 'Динамика' }).click();
    await press(page, 'Таблица');
    await expect(page.getByRole('row', { name: /05\.06\.2024 введено вручную 125/ })).toBeVisible();
    await expect(page.getByRole('row', { name: /15\.01\.2024 141/ }).first()).toBeVisible();
  });

  await test.step('deleting the file, which its decryption outlives', async () => {
    await page.goto('/lk/health/analyses');
    await choose('button', /^Действия с файлом/);
    await choose('menuitem', 'Удалить');
    await press(page, 'Удалить');
    await expect(page.getByText('Здесь будет отображаться список загруженных анализов')).toBeVisible();
    await choose('tab', /^Расшифров/);
    await choose('link', /inline pdfkit, январь/);
    const downloading = page.waitForEvent('download');
    await press(page, 'Исходный файл');
    expect(await readFile(await (await downloading).path())).toEqual(first.buffer);
  });

  await test.step('typing results in', async () => {
    await page.goto('/lk/health/analyses/enter');
    await page.getByRole('textbox', { name: 'Когда сдан' }).fill('01.09.2024');
    await haemoglobin.getByRole('textbox', { name: 'Результат' }).fill('133');
    await haemoglobin.getByRole('textbox', { name: 'Норма' }).fill('120-150');
    await page.reload();
    await press(page, 'Сохранить и расшифровать');
    await expect(haemoglobin).toContainText(/133\sг\/лВ норме/);
    await press(page, 'Действия с анализом');
    await choose('menuitem', 'Удалить');
    await press(page, 'Удалить');
    await expect(page.getByText('Выберите анализ из списка слева')).toBeVisible();
    await expect(page.getByRole('list', { name: 'Расшифровки' }).getByRole('link')).toHaveCount(forms.length);
  });
});
