import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';

test('a patient in Omsk confirms her address and chooses letters for doses', async ({ openBrowser, server }) => {
  const page = await openBrowser({ ...PHONE, timezoneId: 'Asia/Omsk' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const doses = page.getByRole('radiogroup', { name: 'Приём лекарств' });
  await openEmptyDiary(page, server, '/lk/profile');
  await page.getByRole('link', { name: /^Уведомления/ }).click();
  await expect(page.getByRole('button', { name: /Омск \(МСК\+3\)/ })).toBeVisible();
  await expect(doses.getByRole('radio', { name: 'Письмо' })).toBeDisabled();
  await expectAccessible(page);

  await press('Добавить почту');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').fill('reminded@example.org');
  await page.keyboard.press('Enter');
  const [code] = /\d{4}/.exec(await dialog.getByText(/Код для подтверждения почты/).innerText());
  await dialog.getByRole('textbox').fill(code);
  await press('Готово');

  await doses.getByText('Письмо').click();
  await expect(page.getByText('Сохранено')).toBeVisible();
  await page.reload();
  await expect(doses.getByRole('radio', { name: 'Письмо' })).toBeChecked();
  await expect(page.getByText(/письма — на reminded@example\.org/)).toBeVisible();
});
