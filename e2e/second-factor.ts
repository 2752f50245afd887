import { expect } from '@playwright/test';
import { createAuthenticator } from '../scripts/authenticator.js';
import { enterDeskPassword, heading } from './people.ts';

export const codeField = (page) => page.getByLabel('Код из приложения');

export const shownKey = (page) => page.getByText(/^([A-Z2-7]{4}\s+){7}[A-Z2-7]{4}$/);

/** A first sign-in where staff need a second factor. Resolves with the function that gives the app's next code. */
export async function enrolAtDesk(page, login, password) {
  await enterDeskPassword(page, login, password);
  const nextCode = createAuthenticator(await shownKey(page).innerText());
  await codeField(page).fill(await nextCode());
  await expect(heading(page, 'Очередь')).toBeVisible();
  return nextCode;
}
