import { expect } from '@playwright/test';
import { closeWelcome, heading, press } from './people.ts';

export async function giveConsent(page, phone) {
  await page.getByLabel('Телефон', { exact: true }).fill(phone);
  await press(page, 'Продолжить по СМС');
  await page.getByText(/^Даю согласие/).click();
  await press(page, 'Зарегистрироваться');
}

export async function enterRegistrationCode(page) {
  const [code] = /\d{4}/.exec(await page.getByText(/Код для регистрации.*\d{4}/).innerText());
  await page.getByLabel('Код', { exact: true }).fill(code);
}

export async function enterName(page, { firstName, lastName }) {
  await page.getByLabel('Фамилия', { exact: true }).fill(lastName);
  await page.getByLabel('Имя', { exact: true }).fill(firstName);
  await press(page, 'Далее');
}

/** Ends at the list of consultations, in an account with a name and nothing else: no card, password or e-mail. */
export async function register(page, { phone, firstName = 'Әлия', lastName = 'О’Нил' }) {
  await page.goto('/');
  await giveConsent(page, phone);
  await enterRegistrationCode(page);
  await enterName(page, { firstName, lastName });
  await press(page, 'Заполнить позже');
  await closeWelcome(page);
  await expect(heading(page, 'Консультации')).toBeVisible();
}
