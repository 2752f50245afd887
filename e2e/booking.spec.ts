import { readFile } from 'node:fs/promises';
import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import * as people from './people.ts';

const { heading, press } = people;

test('a Moscow evening booked from Vladivostok with its reply lost is one task, with both times shown', async ({
  openBrowser,
}) => {
  const patient = await openBrowser({ ...PHONE, timezoneId: 'Asia/Vladivostok' });
  await people.signIn(patient, people.BORIS);
  await people.describeProblem(patient, 'Запись из Владивостока');
  await people.chooseLaterDay(patient);
  await expectAccessible(patient);
  await people.chooseTime(patient, patient.getByRole('radio', { name: /01:00.*18:00/ }));
  let writes = 0;
  await patient.route(/\/api\/v1\/cp\/tasks$/, async (route) => {
    if (++writes > 1) return route.fallback();
    await route.fetch();
    return route.abort();
  });
  await press(patient, 'Получить консультацию');
  await expect(heading(patient, 'Вы записаны')).toBeVisible();
  expect(writes).toBe(2);
  await expect(patient.getByText(/01:00 по вашему времени \(.*18:00.МСК\)/)).toBeVisible();
  await expectAccessible(patient);
  const [download] = await Promise.all([patient.waitForEvent('download'), press(patient, 'Добавить в календарь')]);
  expect(await readFile(await download.path(), 'utf8')).toMatch(/DTSTART:\d{8}T150000Z\r\nDTEND:\d{8}T153000Z/);
  await patient.getByRole('link', { name: 'Перейти в чат' }).click();
  await expect(people.chatLog(patient)).toContainText(/Вы записаны на .*01:00 по вашему времени \(.*18:00.МСК\)/);

  const desk = await openBrowser();
  await people.signInAtDesk(desk);
  await expect(people.queueRow(desk, 'Запись из Владивостока')).toHaveText([/18:00.МСК/]);
});

test('a psychologist is chosen by topic and a dentist gets a long form, each across a reload @release', async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  async function begin(service) {
    await page.getByRole('link', { name: 'Получить консультацию' }).click();
    await people.choose(page.getByRole('radio', { name: service }));
    await press(page, 'Далее');
  }
  async function finish() {
    await press(page, 'Получить консультацию');
    await expect(heading(page, 'Вы записаны')).toBeVisible();
    await page.getByRole('link', { name: 'Консультации' }).first().click();
  }

  await people.signIn(page, people.BORIS);
  await begin(/^Психолог/);
  await people.choose(page.getByRole('checkbox', { name: 'Тревога' }));
  await press(page, 'Далее');
  await people.chooseLaterDay(page);
  await page.getByRole('button', { name: /враче: Олег/ }).click();
  await press(page, 'В избранное');
  await expect(page.getByRole('dialog')).toContainText(/В избранном[^]*психология семьи[^]*Ближайшее время/);
  await press(page, 'Записаться');
  await expect(page.getByRole('group', { name: 'Вера Лесная' })).toBeHidden();
  await press(page, 'Другие врачи');
  await expect(page.getByRole('group', { name: /Лесная|Тихонов/ })).toHaveText([/Тихонов.*избранном/, /Лесная/]);
  await people.choose(page.getByRole('radio', { name: /20:30/ }));
  await page.reload();
  await expect(page.getByRole('radio', { name: /20:30/ })).toBeChecked();
  await press(page, 'Подтвердить');
  await page.getByLabel('С чем вы хотите разобраться?').fill('Плохо сплю');
  await press(page, 'Далее');
  await finish();

  await begin(/^Стоматолог/);
  await page.getByLabel('Что вас беспокоит?').fill('Ноет зуб');
  await page.getByRole('textbox', { name: 'Когда началась боль: дата' }).fill('09.03.2025');
  await page.getByLabel('Когда началась боль: время').fill('0705');
  await page.getByRole('button', { name: /Город/ }).click();
  await page.getByRole('option', { name: 'Казань' }).click();
  await page.getByRole('textbox', { name: 'Телефон для связи' }).fill('+79161234567');
  const scan = { name: 'Снимок.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n') };
  await page.locator('input[type=file]').setInputFiles(scan);
  await expect(page.getByText('Загружено файлов: 1 из 1')).toBeAttached();
  await page.reload();
  await press(page, 'Далее');
  await expect(heading(page, 'Выберите день и время')).toBeVisible();
  await people.chooseLaterDay(page);
  await people.chooseTime(page);
  await finish();

  for (const [login, text, request] of [
    ['family-psychologist@example.org', 'Плохо сплю', /Темы\s*Тревога/],
    ['dentist@example.org', 'Ноет зуб', /09\.03\.2025, 07:05[^]*Казань[^]*916[^]*Снимок/],
  ]) {
    const desk = await openBrowser();
    await people.signInAtDesk(desk, login);
    await people.queueRow(desk, text).getByRole('link').click();
    await expect(desk.getByRole('main')).toContainText(request);
  }
});

test('in place of an unavailable service, a video visit is offered and booked @release', async ({ openBrowser }) => {
  const page = await openBrowser(PHONE);
  await people.signIn(page, people.BORIS);
  await page.getByRole('link', { name: 'Получить консультацию' }).click();
  await people.choose(page.getByRole('radio', { name: /^Дерматолог/ }));
  await expect(page.getByText(/по вашим картам доступны: .*«Видеоприём»/)).toBeVisible();
  await people.choose(page.getByRole('radio', { name: /^Видеоприём/ }));
  await press(page, 'Далее');
  await page.getByLabel('Что вас беспокоит?').fill('Сыпь на руках');
  await press(page, 'Далее');
  await people.chooseLaterDay(page);
  await people.chooseTime(page);
  await press(page, 'Получить консультацию');
  await expect(heading(page, 'Вы записаны')).toBeVisible();
});

test('each service brings its own form, which names what is missing @release', async ({ openBrowser }) => {
  const page = await openBrowser();
  await people.signIn(page, people.ANNA);
  await page.getByRole('link', { name: 'Получить консультацию' }).click();
  await people.choose(page.getByRole('radio', { name: /^Педиатр/ }));
  await press(page, 'Далее');
  await expect(heading(page, 'Для кого консультация?')).toBeVisible();
  await press(page, 'Далее');
  await expect(heading(page, 'Опишите проблему')).toBeVisible();
  await page.getByRole('button', { name: 'Далее' }).focus();
  await page.keyboard.press('Enter');
  await expect(page.getByLabel(/Имя ребёнка/)).toHaveAccessibleDescription(/Обязательно для заполнения/);
});

test("the browser's Back button steps back through the booking, and never to an empty form after it @release", async ({
  openBrowser,
}) => {
  const page = await openBrowser(PHONE);
  await people.signIn(page, people.BORIS);
  await people.prepareBooking(page, 'Шаг назад');
  for (const title of ['Выберите день и время', 'Опишите проблему', 'Получить консультацию', 'Консультации']) {
    await page.goBack();
    await expect(heading(page, title)).toBeVisible();
    if (title === 'Опишите проблему') await expect(page.getByLabel('Что вас беспокоит?')).toHaveValue('Шаг назад');
  }

  await people.bookAndOpenChat(page, 'Шаг назад');
  await page.goBack();
  await expect(heading(page, 'Консультации')).toBeVisible();
  await expect(page.getByText('Шаг назад')).toBeVisible();
});

test('the second half of a double tap neither books nor signs out @release', async ({ openBrowser }) => {
  const page = await openBrowser(PHONE);
  async function tapTwice(button, appears) {
    const { x, y, width, height } = await page.getByRole('button', { name: button }).boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
    await appears.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }

  await people.signIn(page, people.BORIS);
  await tapTwice('Ещё', page.getByRole('button', { name: 'Выйти' }));
  await page.keyboard.press('Escape');
  const more = await page.getByRole('button', { name: 'Ещё' }).boundingBox();
  await page.getByRole('button', { name: 'Ещё' }).tap();
  await page.getByRole('button', { name: 'Выйти' }).hover();
  const signOut = await page.getByRole('button', { name: 'Выйти' }).boundingBox();
  expect(signOut.y + signOut.height, 'nor does a slower second tap').toBeLessThanOrEqual(more.y);
  await page.keyboard.press('Escape');
  await people.describeProblem(page, 'Двойное нажатие');
  await people.chooseLaterDay(page);
  await people.choose(page.getByRole('radio', { name: /21:30/ }));
  await tapTwice('Подтвердить', page.getByRole('button', { name: 'Получить консультацию' }));
  await page.getByRole('button', { name: 'Изменить время' }).click();
  await expect(heading(page, 'Выберите день и время')).toBeVisible();
});

test('the whole journey can be made by keyboard alone', async ({ openBrowser }) => {
  const page = await openBrowser();
  const { keyboard } = page;
  async function tabTo(target) {
    await expect(target).toBeAttached();
    for (let presses = 0; presses < 40; presses += 1) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press('Tab');
    }
    await expect(target).toBeFocused();
  }
  async function activate(role, name, key = 'Enter') {
    await tabTo(page.getByRole(role, { name, disabled: false }).first());
    await keyboard.press(key);
  }

  await page.goto('/');
  await tabTo(page.getByLabel('Телефон', { exact: true }));
  await keyboard.type('9000000002');
  await activate('button', 'Продолжить по паролю');
  await expect(page.getByLabel('Пароль', { exact: true })).toBeFocused();
  await keyboard.type('demo-patient\n');
  await expect(page.getByRole('dialog', { name: /^Добро пожаловать/ })).toBeVisible();
  await activate('button', 'Закрыть');
  await activate('link', 'Получить консультацию');
  await activate('radio', /^Терапевт/, 'Space');
  await activate('button', 'Далее');
  await tabTo(page.getByLabel('Что вас беспокоит?'));
  await keyboard.insertText('Только клавиатура');
  await activate('button', 'Далее');
  await tabTo(page.getByRole('radio', { checked: true }));
  await keyboard.press('ArrowRight');
  await activate('radio', /\d\d:\d\d/, 'Space');
  await activate('button', 'Подтвердить');
  await activate('button', 'Получить консультацию');
  await activate('link', 'Перейти в чат');
  await tabTo(page.getByRole('textbox', { name: 'Сообщение' }));
  await keyboard.insertText('Готово');
  await keyboard.press('Enter');
  await expect(people.chatLog(page)).toContainText('Готово');
  await activate('button', 'Выйти');
  await expect(heading(page, 'Вход')).toBeVisible();
});
