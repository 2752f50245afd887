import { expect } from '@playwright/test';
import { press } from './people.ts';
import { saveNewPassword } from './restore.ts';

export const dialog = (page, name) => page.getByRole('dialog', { name });

export async function enterNewPhone(page, phone) {
  await page.getByLabel('Новый номер', { exact: true }).fill(phone);
  await press(page, 'Продолжить');
}

export async function shownChangeCode(page) {
  return /\d{4}/.exec(await page.getByText(/Код для (смены телефона|подтверждения почты).*\d{4}/).innerText())[0];
}

export async function closeWhenDone(page, title) {
  await dialog(page, title).getByRole('button', { name: 'Готово' }).click();
  await expect(dialog(page, title)).toBeHidden();
}

export async function confirmChange(page) {
  await page.getByLabel('Код', { exact: true }).fill(await shownChangeCode(page));
  await closeWhenDone(page, 'Изменения сохранены');
}

/** Ends in the profile's editor. */
export async function changePhone(page, phone) {
  await page.goto('/lk/profile/edit');
  await page.getByRole('button', { name: /^Телефон/ }).click();
  await enterNewPhone(page, phone);
  await confirmChange(page);
}

/** Ends on the security page. */
export async function createPassword(page, password) {
  await page.goto('/lk/profile/security');
  await press(page, 'Создать пароль');
  await saveNewPassword(page, password);
  await closeWhenDone(page, 'Пароль создан');
}
