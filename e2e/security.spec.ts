import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import { register } from './newcomer.ts';
import { BORIS, closeWelcome, enterPassword, heading, press } from './people.ts';
import { saveNewPassword } from './restore.ts';
import {
  changePhone,
  closeWhenDone,
  confirmChange,
  createPassword,
  dialog,
  enterNewPhone,
  shownChangeCode,
} from './security.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';
const PASSWORD = 'липовый чай в пять';
const NEW_PASSWORD = 'ромашковый чай в шесть';

test('a patient changes her phone and e-mail, through a taken number, a wrong code and a reload @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  const phoneButton = page.getByRole('button', { name: /^Телефон/ });
  const emailButton = page.getByRole('button', { name: /^Электронная почта/ });
  const codeField = page.getByLabel('Код', { exact: true });
  const sent = async (to) =>
    (await (await page.request.get('/demo/outbox')).json()).filter((each) => each.to === to).map(({ text }) => text);
  await register(page, { phone: '+7 916 555-71-01' });

  await test.step('a Kazakh number, with the captcha, survives a reload with no second SMS', async () => {
    await page.goto('/lk/profile/edit');
    await phoneButton.click();
    await page.getByLabel('Новый номер').fill('+998 90 123');
    await expect(page.getByLabel('Новый номер')).toHaveAccessibleDescription(/Узбекистан: \+998/);
    await enterNewPhone(page, BORIS);
    await expect(page.getByLabel('Новый номер')).toHaveAccessibleDescription(/привязан к другому аккаунту/);
    await enterNewPhone(page, '+7 701 555-71-02');
    const code = await shownChangeCode(page);

    await page.reload();
    await expect(dialog(page, 'Код подтверждения')).toContainText('Новый код можно запросить через');
    await codeField.fill(code === '0000' ? '0001' : '0000');
    await expect(codeField).toHaveAccessibleDescription(/Неверный код/);
    await expectAccessible(page);
    await confirmChange(page);
    await expect(phoneButton).toContainText('+7(701)555-7102');
    expect(await sent('77015557102')).toHaveLength(1);
    await expect.poll(async () => (await sent('79165557101'))[0]).toMatch(/Номер телефона .* изменён/);
  });

  await test.step('an address is added by keyboard, and an unsaved edit stays', async () => {
    await page.getByLabel('Имя', { exact: true }).fill('Аружан');
    await emailButton.press('Enter');
    await expect(page.getByLabel('Адрес почты')).toBeFocused();
    await page.keyboard.insertText('Aruzhan@почта.рф');
    await page.keyboard.press('Enter');
    await page.keyboard.type(await shownChangeCode(page));
    await expect(page.getByRole('button', { name: 'Готово' })).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(emailButton).toBeFocused();
    await expect(emailButton).toContainText('aruzhan@почта.рф');
    await expect(page.getByLabel('Имя', { exact: true })).toHaveValue('Аружан');
  });

  await test.step('a finished change does not come back, and the next one starts afresh', async () => {
    await changePhone(page, '8 916 555-71-03');
    await expect(phoneButton).toContainText('+7(916)555-7103');
  });
});

test('a patient creates a password, lets a second device in and cuts it off in three ways @release', async ({
  openBrowser,
}) => {
  const phone = '+7 916 555-71-04';
  const page = await openBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
  const other = await openBrowser({ ...PHONE, userAgent: IPHONE });
  const devices = page.getByRole('region', { name: 'Устройства' }).getByRole('listitem');
  const expectCutOff = () => expect(other.getByText('Ваша сессия истекла')).toBeVisible();
  async function signInOther(password) {
    await enterPassword(other, phone, password);
    await expect(other).toHaveURL(/\/lk\//);
  }
  await register(page, { phone });
  await createPassword(page, PASSWORD);

  await test.step('the copied link signs the other device in, and revoking it signs it out', async () => {
    await press(page, 'Войти на другом устройстве');
    await press(page, 'Скопировать ссылку');
    await expect(page.getByText('Ссылка скопирована')).toBeVisible();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await closeWelcome(other);
    await page.keyboard.press('Escape');
    await expect(devices).toHaveText([/Это устройство/, /iPhone, Safari/]);
    await expectAccessible(page);

    await page.getByRole('button', { name: /^Отключить: iPhone/ }).click();
    await press(page, 'Отключить');
    await expectCutOff();
    await expect(devices).toHaveCount(1);
    await expect(page.getByRole('heading', { name: 'Устройства' })).toBeFocused();
  });

  await test.step('a password change does too, after a wrong old and a common new one', async () => {
    await signInOther(PASSWORD);
    await press(page, 'Изменить пароль');
    const oldPassword = page.getByLabel('Старый пароль', { exact: true });
    await oldPassword.fill('не тот пароль');
    await saveNewPassword(page, 'password123');
    await expect(oldPassword).toHaveAccessibleDescription(/Неверный пароль/);
    await oldPassword.fill(PASSWORD);
    await press(page, 'Сохранить');
    await expect(page.getByLabel('Новый пароль', { exact: true })).toHaveAttribute('aria-invalid', 'true');
    await saveNewPassword(page, NEW_PASSWORD);
    await expect(dialog(page, 'Пароль изменён')).toContainText('На остальных устройствах мы вышли');
    await closeWhenDone(page, 'Пароль изменён');
    await expectCutOff();
  });

  await test.step('and so does revoking all the others', async () => {
    await signInOther(NEW_PASSWORD);
    await page.reload();
    await press(page, 'Отключить остальные');
    await press(page, 'Отключить');
    await expectCutOff();
    await expect(heading(page, 'Безопасность')).toBeVisible();
    await expect(devices).toHaveText([/Это устройство/]);
  });
});
