import { expect } from '@playwright/test';
import { choose, heading, press } from './people.ts';

export async function describeMember(page, { lastName, firstName, birthDate }) {
  await page.getByRole('link', { name: 'Добавить участника' }).click();
  await page.getByLabel('Фамилия', { exact: true }).fill(lastName);
  await page.getByLabel('Имя', { exact: true }).fill(firstName);
  await choose(page.getByRole('radio', { name: 'Женский' }));
  await page.getByLabel('Дата рождения').fill(birthDate);
}

export async function saveMember(page, email) {
  await page.getByLabel('Электронная почта').fill(email);
  await press(page, 'Добавить участника');
  await expect(heading(page, 'Карты')).toBeVisible();
}

/** Starts and ends at the list of cards, where one card has a free place. */
export async function addChild(page, { lastName = 'О’Нил', firstName = 'Айша', email = 'parent@example.org' } = {}) {
  await describeMember(page, { lastName, firstName, birthDate: `01.02.${new Date().getFullYear() - 5}` });
  await choose(page.getByRole('checkbox', { name: 'Использовать мой номер' }));
  await saveMember(page, email);
  await expect(page.getByRole('main').getByText(`${firstName} ${lastName}`)).toBeVisible();
}
