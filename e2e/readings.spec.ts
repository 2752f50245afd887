import { openEmptyDiary, switchPerson } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

const button = (page, name) => page.getByRole('button', { name });
const listOf = (page) => page.getByRole('group', { name: 'Записи' });
const warnings = (page) => page.locator('[aria-label="Предупреждения о здоровье"]');

async function begin(page, fields) {
  await button(page, 'Добавить запись').click();
  const dialog = page.getByRole('dialog');
  for (const [name, text] of Object.entries(fields)) await dialog.getByRole('textbox', { name }).fill(text);
  return dialog;
}

test('185/115 gets its advice with no network, and then reaches another tab once', async ({ openBrowser, server }) => {
  const page = await openBrowser({ ...PHONE, reducedMotion: 'reduce' });
  await openEmptyDiary(page, server, '/lk/health/pressure-static');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/lk/health/pressure-static');
  await expect(listOf(otherTab)).toHaveText('Нет данных');
  const dialog = await begin(page, { Верхнее: '185', Нижнее: '115' });

  await page.context().setOffline(true);
  await button(dialog, 'Сохранить').click();
  await expect(dialog).toContainText(/Пока не отправлено.*Срочно свяжитесь с врачом/);
  for (const name of ['112', '103', 'Записаться к врачу'])
    await expect(dialog.getByRole('link', { name })).toBeInViewport();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await expect(listOf(otherTab).getByRole('listitem')).toHaveText([/185\/115/]);
  await expect(warnings(otherTab)).toContainText('185/115');

  await expect(warnings(page)).toBeHidden();
  await button(dialog, 'Понятно').click();
  await expect(warnings(page)).toContainText('185/115');
});

test("a child's reading at 00:30 in Vladivostok stays on its day and under the child", async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser({ timezoneId: 'Asia/Vladivostok', reducedMotion: 'reduce' });
  const { addChild } = await openEmptyDiary(page, server);
  await addChild();
  await page.goto('/lk/health/temperature?type=day');
  await switchPerson(page, 'Миша');
  const dialog = await begin(page, { Температура: '37,4', Дата: '10.03.2025', Время: '00:30' });
  await expect(dialog).toContainText('Миша');
  await button(dialog, 'Сохранить').click();
  const rows = listOf(page).getByRole('listitem');
  await expect(page).toHaveURL(/type=day&date=2025-03-10/);
  await expect(rows).toHaveText([/10.марта 2025, 00:30.*37,4/]);

  await test.step('a deletion that fails is rolled back, with its cause', async () => {
    await page.context().setOffline(true);
    await button(rows, /^Удалить/).click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText(
      /Не удалось удалить запись: 37,4.*Нет подключения/,
    );
    await expect(button(rows, /^Удалить/)).toBeVisible();
    await page.context().setOffline(false);
  });

  await button(page, 'Предыдущий период').click();
  await expect(listOf(page)).toHaveText('Нет данных');
  await page.goBack();
  await expect(rows).toHaveCount(1);

  await switchPerson(page, 'Мария');
  await expect(page).toHaveURL(/date=2025-03-10/);
  await expect(listOf(page)).toHaveText('Нет данных');
  await expect(page.getByRole('main')).not.toContainText('37,4');
});
