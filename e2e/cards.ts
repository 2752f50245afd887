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

/** Starts at the desk's list of cards. */
export async function issueCard(desk, tariff) {
  await desk.getByRole('button', { name: 'Выпустить карты' }).first().click();
  await desk.getByRole('dialog').getByRole('button', { name: /Тариф/ }).click();
  await desk.getByRole('option', { name: tariff, exact: true }).click();
  await press(desk, 'Выпустить');
  const issued = await desk.getByRole('dialog', { name: 'Карта выпущена' }).getByRole('listitem').innerText();
  await press(desk, 'Готово');
  const [, number, code] = /([\d-]{14})\s+Код (\w{6})/.exec(issued);
  return { number, code };
}
