import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { enterName, enterRegistrationCode, giveConsent } from './newcomer.ts';
import { ANNA, choose, closeWelcome, enterPassword, heading, press } from './people.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });

/** Holds back what matches, and resolves with the function that lets it through. */
async function holdBack(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

test('a newcomer registers through a typo and two reloads, and keeps all that she typed', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser({ ...PHONE, timezoneId: 'Asia/Vladivostok' });
  await page.goto('/');
  await field(page, 'Телефон').fill('+7 701 555-01-99');
  await press(page, 'Продолжить по паролю');
  await expect(heading(page, 'Регистрация')).toBeVisible();
  await expect(page.getByRole('checkbox')).not.toBeChecked();
  const [policy] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Политика обработки персональных данных' }).click(),
  ]);
  await expect(policy.getByText('Это образец для демоверсии.')).toBeVisible();
  await policy.close();
  await press(page, 'Изменить номер');

  await giveConsent(page, '+7 701 555-01-01');
  await expect(field(page, 'Код')).toBeVisible();
  await page.reload();
  await enterRegistrationCode(page);
  const outbox = await (await fetch(`${server.url}/demo/outbox`)).json();
  expect(outbox.map(({ to }) => to).filter((to) => to.startsWith('770155501'))).toEqual(['77015550101']);

  await expect(page.getByRole('combobox', { name: 'Страна' })).toHaveValue('Казахстан');
  await enterName(page, { firstName: 'Әлия', lastName: 'О’Нил' });
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await choose(page.getByRole('radio', { name: 'Женский' }));
  await field(page, 'Дата рождения').fill('31.12.1969');
  await page.reload();
  await field(page, 'Электронная почта').fill('aliya@почта.рф');
  await page.goBack();
  await expect(field(page, 'Фамилия')).toHaveValue('О’Нил');
  await press(page, 'Далее');
  await expect(field(page, 'Дата рождения')).toHaveValue('31.12.1969');
  await expectAccessible(page);
  await press(page, 'Завершить регистрацию');

  await expect(page.getByRole('dialog', { name: 'Поздравляем с успешной регистрацией!' })).toBeVisible();
  await press(page, 'Добавить сертификат');
  await expect(page.getByRole('dialog').getByLabel('Код активации')).toBeVisible();
  await page.goto('/lk/profile');
  await expect(page.getByRole('main')).toContainText(/О’Нил Әлия/);
  for (const saved of ['31.12.1969', 'Женский', 'Казахстан', 'aliya@почта.рф']) {
    await expect(page.getByRole('main')).toContainText(saved);
  }
});

test('an unfinished registration is taken up by keyboard in another tab, and ends at the link @release', async ({
  openBrowser,
}) => {
  const first = await openBrowser();
  await first.goto('/');
  await giveConsent(first, '+7 900 555-01-02');
  await enterRegistrationCode(first);
  await expect(heading(first, 'Как вас зовут?')).toBeVisible();

  const page = await first.context().newPage();
  await first.close();
  await page.goto('/lk/support');
  await expect(page).toHaveURL(/\/auth/);
  await expect(heading(page, 'Как вас зовут?')).toBeVisible();
  await field(page, 'Фамилия').focus();
  await page.keyboard.type('Семёнов');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Пётр');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Немного о вас')).toBeVisible();
  for (let stop = 0; stop < 5; stop += 1) await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Заполнить позже' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Поддержка')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the tour moves nothing and is closed once, and a returning patient waits for no profile', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const releaseTour = await holdBack(page, '**/assets/Greeting-*.js');
  await page.goto('/', { waitUntil: 'commit' });
  await field(page, 'Телефон').fill(ANNA);
  const footerTop = () => page.getByRole('contentinfo').evaluate((footer) => footer.offsetTop);
  await page.evaluate(() => document.fonts.load('1rem "Onest Variable"', 'Вход 1'));
  await expect(page.getByText('Здравствуйте!')).toBeHidden();
  const before = await footerTop();
  releaseTour();
  await expect(page.getByText('Здравствуйте!')).toBeVisible();
  expect(await footerTop()).toBe(before);
  await press(page, 'Пропустить');
  await page.reload();
  await expect(field(page, 'Телефон')).toBeVisible();
  await expect(page.getByRole('complementary')).toHaveCount(0);

  const releaseProfile = await holdBack(page, '**/api/v1/profile');
  await Promise.all([page.waitForResponse('**/api/v1/cp/tasks?*'), enterPassword(page, ANNA)]);
  releaseProfile();
  await expect(page.getByRole('dialog', { name: 'Добро пожаловать, Анна!' })).toBeVisible();
  await closeWelcome(page);
});
