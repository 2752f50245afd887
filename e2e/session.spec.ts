import { expect, test } from './fixtures.ts';
import { ANNA, BORIS, closeWelcome, describeProblem, enterPassword, heading, press, signIn } from './people.ts';

test('a link to the cabinet leads through sign-in and back to the same page', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.goto('/lk/cards/');
  await enterPassword(page, ANNA, 'not-her-password');
  await expect(page.getByText('Неверный логин или пароль')).toBeVisible();
  await page.getByLabel('Пароль', { exact: true }).fill('demo-patient');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Карты')).toBeVisible();
});

test('signing out in one tab signs out the other, and the token stops working', async ({ openBrowser, server }) => {
  const page = await openBrowser();
  await signIn(page, ANNA);
  const token = await page.evaluate(() => localStorage.getItem('medcabinet.token'));
  const otherTab = await page.context().newPage();
  await otherTab.goto('/lk/profile');
  await expect(otherTab.getByText('Демидова Анна Сергеевна')).toBeVisible();

  await press(page, 'Выйти');
  await expect(heading(otherTab, 'Вход')).toBeVisible();
  const askProfile = () => fetch(`${server.url}/api/v1/profile`, { headers: { authorization: `Bearer ${token}` } });
  await expect.poll(async () => (await askProfile()).status).toBe(401);
});

test('a session that ends mid-booking says so and keeps the text for the same patient', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser();
  await signIn(page, BORIS);
  await describeProblem(page, 'Текст, который нельзя потерять');
  const token = await page.evaluate(() => localStorage.getItem('medcabinet.token'));
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  await fetch(`${server.url}/api/v1/logout`, { method: 'POST', headers, body: '{}' });

  await expect(page.getByText('Ваша сессия истекла')).toBeVisible();
  await enterPassword(page, BORIS);
  await page.getByText('Терапевт', { exact: true }).click();
  await press(page, 'Далее');
  await expect(page.getByLabel('Что вас беспокоит?')).toHaveValue('Текст, который нельзя потерять');
});

test('a list that answers 403 says so, and the patient stays signed in @release', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.route('**/api/v1/cp/tasks?*', (route) => route.fulfill({ status: 403, json: {} }));
  await signIn(page, ANNA);
  await expect(page.getByText('Нет доступа')).toBeVisible();
  await page.getByRole('link', { name: 'Карты' }).click();
  await expect(page.getByRole('link', { name: 'Записаться по этой карте' }).first()).toBeVisible();
});

test('a borrowed device stores nothing that outlives the tab', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.goto('/');
  await page.getByText('Чужое устройство').click();
  await enterPassword(page, BORIS);
  await closeWelcome(page);
  await describeProblem(page, 'Личное');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await page.reload();
  await expect(heading(page, 'Выберите день и время')).toBeVisible();
});

test('with no server answering, the page still names the emergency numbers', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.route('**/config.json', (route) => route.fulfill({ status: 502, body: '<h1>Bad Gateway</h1>' }));
  await page.goto('/');
  await expect(page.getByText('Сервис временно недоступен')).toBeVisible();
  await expect(page.getByRole('link', { name: '112' })).toHaveAttribute('href', 'tel:112');
});

test('an unknown address gives a Russian 404 with the support line', async ({ openBrowser }) => {
  const page = await openBrowser();
  await page.goto('/no/such/page');
  await expect(heading(page, 'Ничего не найдено')).toBeVisible();
  await expect(page.getByRole('link', { name: /8.800/ })).toHaveAttribute('href', 'tel:88003338362');
});

test("the browser's Back button returns from the password to the phone, which is still there", async ({
  openBrowser,
}) => {
  const page = await openBrowser();
  await page.goto('/');
  await enterPassword(page, ANNA, 'not-her-password');
  await page.goBack();
  await expect(page.getByLabel('Телефон', { exact: true })).toHaveValue(/0001$/);
});

test('a page that fails to download says so inside a cabinet that goes on working', async ({ openBrowser }) => {
  const page = await openBrowser();
  await signIn(page, ANNA);
  await page.route('**/assets/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Получить консультацию' }).click();
  await expect(page.getByText('Не удалось связаться с сервером')).toBeVisible();
  await page.unroute('**/assets/**');
  await page.getByRole('link', { name: 'Карты' }).click();
  await expect(heading(page, 'Карты')).toBeVisible();
});
