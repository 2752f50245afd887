import { expect } from '@playwright/test';
import { heading, press } from './people.ts';

export const dialog = (page, name) => page.getByRole('dialog', { name });

export const payButton = (page) => dialog(page, 'Покупка тарифа').getByRole('button', { name: /^Оплатить \d/ });

/** From the tariffs' page to the dialog with the price. */
export async function chooseTariff(page, name) {
  const offer = page.getByRole('article', { name, exact: true });
  await offer.getByRole('button', { name: /^(Купить|Продлить)/ }).click();
  await expect(payButton(page)).toBeVisible();
}

export async function openCheckout(page, name) {
  await page.goto('lk/tariffs');
  await chooseTariff(page, name);
  await payButton(page).click();
  await expect(heading(page, 'Тестовая оплата')).toBeVisible();
}

/** From any page of a signed-in patient to «Карты», with the result closed. */
export async function buyTariff(page, name) {
  await openCheckout(page, name);
  await press(page, 'Оплатить');
  await dialog(page, 'Оплата прошла').getByRole('button', { name: 'Закрыть' }).click();
  await expect(heading(page, 'Карты')).toBeVisible();
}

export const cardsOf = (page, name) => page.getByRole('main').getByRole('heading', { name, exact: true });
