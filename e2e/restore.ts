import { expect } from '@playwright/test';
import { closeWelcome, heading, press } from './people.ts';

export async function shownRestoreCode(page) {
  return /\d{6}/.exec(await page.getByText(/Код для смены пароля.*\d{6}/).innerText())[0];
}

/** From the sign-in page. */
export async function openRestore(page, phone) {
  await page.getByLabel('Телефон', { exact: true }).fill(phone);
  await press(page, 'Продолжить по паролю');
  await press(page, 'Забыли пароль?');
  await expect(heading(page, 'Восстановление пароля')).toBeVisible();
}

export async function enterRestoreCode(page, code) {
  await page.getByLabel('Код', { exact: true }).fill(code);
  await press(page, 'Далее');
}

export async function saveNewPassword(page, password) {
  await page.getByLabel('Новый пароль', { exact: true }).fill(password);
  await page.getByLabel('Повторите пароль', { exact: true }).fill(password);
  await press(page, 'Сохранить');
}

/** From signed out to the cabinet's first page, by SMS. */
export async function restorePassword(page, { phone, password }) {
  await page.goto('/');
  await openRestore(page, phone);
  await press(page, 'Получить код');
  await enterRestoreCode(page, await shownRestoreCode(page));
  await saveNewPassword(page, password);
  await closeWelcome(page);
  await expect(heading(page, 'Консультации')).toBeVisible();
}
