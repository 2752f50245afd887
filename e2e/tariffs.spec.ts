import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { BORIS, choose, heading, press, signIn } from './people.ts';

const tariff = (page, name) => page.getByRole('article', { name, exact: true });
const field = (page, name) => page.getByRole('textbox', { name });

async function openTariffs(page) {
  await signIn(page, BORIS);
  await page.goto('/lk/tariffs');
  await expect(tariff(page, 'Семейный')).toContainText('Подключён до');
}

async function enterCode(page, code) {
  await field(page, 'Промокод').fill(code);
  await page.keyboard.press('Enter');
}

test('a patient applies a promo code, keeps it over a reload and is asked the price she saw @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await openTariffs(page);
  await enterCode(page, 'заботы');
  await expect(page.getByText(/Такого промокода нет/)).toBeVisible();
  await expect(field(page, 'Промокод')).toHaveValue('заботы');

  await enterCode(page, ' 3aбota ');
  await expect(page.getByText(/Промокод ЗАБОТА применён/)).toBeVisible();
  await page.reload();
  await expect(tariff(page, 'Десять консультаций')).toContainText('5 015 ₽ вместо 5 900 ₽');
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Выгодная покупка/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Купить: Десять консультаций' }).click();
  await expect(page.getByRole('button', { name: /Оплатить|оплате/ })).toBeVisible();
  await expect(page.getByRole('dialog').last()).toContainText('5 015 ₽');
});

test('an admin makes a service, a tariff and a promo code, and a patient sees them @release', async ({
  openBrowser,
}) => {
  const [desk, page] = [await openBrowser(), await openBrowser()];
  await desk.goto('/desk');
  await desk.getByLabel('Электронная почта').fill('admin@example.org');
  await desk.getByLabel('Пароль', { exact: true }).fill('demo-staff');
  await press(desk, 'Войти');

  const follow = (name) => desk.getByRole('link', { name, exact: true }).first().click();
  async function save(list) {
    await press(desk, 'Сохранить');
    await expect(heading(desk, list)).toBeVisible();
  }

  await follow('Услуги');
  await follow('Добавить услугу');
  await field(desk, /^Название/).fill('Кардиолог');
  await desk.getByRole('combobox', { name: 'Направление' }).fill('Кардиология');
  await desk.keyboard.press('Tab');
  await save('Услуги');
  await expect(desk.getByRole('row', { name: /Кардиолог/ })).toContainText(/Кардиология.*Нет врачей/);

  await follow('Тарифы');
  await follow('Добавить тариф');
  await field(desk, /^Название/).fill('Сердце');
  await field(desk, /^Цена\P{L}*$/u).fill('1 990,50');
  await field(desk, 'Число консультаций').fill('3');
  await desk.reload();
  await choose(desk.getByRole('checkbox', { name: 'Кардиолог' }));
  await save('Тарифы');

  await follow('Промокоды');
  await follow('Добавить скидку');
  await field(desk, /^Название/).fill('День сердца');
  await field(desk, /^Код/).fill('пульс-60');
  await choose(desk.getByRole('radio', { name: 'В рублях' }));
  await field(desk, /^Размер скидки/).fill('490,5');
  await choose(desk.getByRole('checkbox', { name: /^Сердце/ }));
  await save('Промокоды и акции');

  await openTariffs(page);
  await expect(tariff(page, 'Сердце')).toContainText(/1\s990,50\s₽.*663,50\s₽ за консультацию.*Кардиолог/);
  await enterCode(page, 'Пульс 60');
  await expect(tariff(page, 'Сердце')).toContainText('1 500 ₽ вместо 1 990,50 ₽');

  await follow('День сердца');
  await choose(desk.getByRole('switch', { name: 'Скидка включена' }));
  await save('Промокоды и акции');
  await page.reload();
  await expect(page.getByText('Этот промокод больше не действует.')).toBeVisible();
  await expect(tariff(page, 'Сердце')).not.toContainText('по промокоду');
});

test('a promotion names its tariffs, and an offer tells what a card already covers @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser();
  const dialog = page.getByRole('dialog');
  await openTariffs(page);
  await page.getByRole('link', { name: /Первый педиатр/ }).click();
  await expect(tariff(dialog, 'Детский')).toContainText('3 600 ₽');

  await page.goto('/lk/tariffs');
  const samePromotion = page.waitForResponse('**/promotion/get-tariffs/*');
  await page.getByRole('link', { name: /^Выгодные условия/ }).click();
  expect((await (await samePromotion).json()).data).toMatchObject([{ name: 'Детский' }]);

  await page.goto('/lk/tariffs');
  await page.getByRole('link', { name: /^Разовая консультация/ }).click();
  await expect(dialog).toContainText('Услуга «Терапевт» уже есть в вашей карте');
});
