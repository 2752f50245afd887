import { expect, test } from './fixtures.ts';
import { ANNA, press, signIn } from './people.ts';

test('the list pages, filters and searches, and its address keeps all three', async ({ openBrowser }) => {
  const page = await openBrowser();
  await signIn(page, ANNA);
  const rows = page.getByRole('row').filter({ has: page.getByRole('link') });
  await expect(rows).toHaveCount(6);
  await press(page, 'Показать ещё');
  await expect(rows.nth(6)).toBeVisible();
  await page.reload();
  await expect(rows.nth(6)).toBeVisible();

  await page.getByRole('tab', { name: 'Активные' }).click();
  await expect(rows.filter({ hasText: 'Завершена' })).toHaveCount(0);
  await page.getByRole('searchbox').fill('  100% нет такого  ');
  await expect(page.getByText('Ничего не нашлось')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('100% нет такого');
  await expect(page.getByRole('tab', { name: 'Активные' })).toHaveAttribute('aria-selected', 'true');

  await page.goto('/lk/tasks?filter={broken&page=-1');
  await expect(rows).toHaveCount(6);
});
