import { expect } from '@playwright/test';

export const ANNA = '+7 900 000-00-01';
export const BORIS = '+7 900 000-00-02';

export const heading = (page, name) => page.getByRole('heading', { level: 1, name });
export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const chatLog = (page) => page.getByRole('log', { name: 'Переписка' });

/** A radio's input is hidden behind its label, which is what a person presses. */
export const choose = (radio) => radio.locator('xpath=ancestor::label').click();

export async function enterPassword(page, phone, password = 'demo-patient') {
  await page.getByLabel('Телефон', { exact: true }).fill(phone);
  await press(page, 'Продолжить по паролю');
  await page.getByLabel('Пароль', { exact: true }).fill(password);
  await press(page, 'Далее');
}

/** It follows every sign-in and registration that did not begin at a link to some page. */
export async function closeWelcome(page) {
  const welcome = page.getByRole('dialog', { name: /^Добро пожаловать|^Поздравляем с успешной регистрацией/ });
  await welcome.getByRole('button', { name: 'Закрыть' }).click();
  await expect(welcome).toBeHidden();
}

export async function signIn(page, phone, password = 'demo-patient') {
  await page.goto('/');
  await enterPassword(page, phone, password);
  await closeWelcome(page);
  await expect(heading(page, 'Консультации')).toBeVisible();
}

export async function shownCode(page) {
  return /\d{4}/.exec(await page.getByText(/Код для входа.*\d{4}/).innerText())[0];
}

export async function enterDeskPassword(page, login = 'doctor@example.org', password = 'demo-staff') {
  await page.goto('/desk');
  await page.getByLabel('Электронная почта').fill(login);
  await page.getByLabel('Пароль', { exact: true }).fill(password);
  await press(page, 'Войти');
}

export async function signInAtDesk(page, login?, password?) {
  await enterDeskPassword(page, login, password);
  await expect(heading(page, 'Очередь')).toBeVisible();
}

export async function describeProblem(page, description) {
  await page.getByRole('link', { name: 'Получить консультацию' }).click();
  await choose(page.getByRole('radio', { name: /^Терапевт/ }));
  await press(page, 'Далее');
  const forWhom = heading(page, 'Для кого консультация?');
  await expect(forWhom.or(page.getByLabel('Что вас беспокоит?'))).toBeVisible();
  if (await forWhom.isVisible()) await press(page, 'Далее');
  await page.getByLabel('Что вас беспокоит?').fill(description);
  await press(page, 'Далее');
}

const freeTimes = (page) => page.getByRole('radio', { name: /\d\d:\d\d/, disabled: false });

/** A day after the first free one, so that no test depends on the hour at which it runs. */
export async function chooseLaterDay(page) {
  await choose(page.getByRole('radiogroup').first().getByRole('radio', { disabled: false }).nth(2));
}

export async function chooseTime(page, time = freeTimes(page).first()) {
  await choose(time);
  await press(page, 'Подтвердить');
  await expect(heading(page, 'Проверьте запись')).toBeVisible();
}

export async function prepareBooking(page, description) {
  await describeProblem(page, description);
  await chooseLaterDay(page);
  await chooseTime(page);
}

export async function bookAndOpenChat(page, description) {
  await prepareBooking(page, description);
  await press(page, 'Получить консультацию');
  await page.getByRole('link', { name: 'Перейти в чат' }).click();
  await expect(chatLog(page)).toContainText('МСК');
}

export async function write(page, text) {
  await page.getByRole('textbox', { name: 'Сообщение' }).fill(text);
  await press(page, 'Отправить');
}

export const queueRow = (desk, description) => desk.getByRole('row').filter({ hasText: description });
