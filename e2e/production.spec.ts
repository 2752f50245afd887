import { readFile } from 'node:fs/promises';
import { startProduction } from '../scripts/servers/production.js';
import { issueCard } from './cards.ts';
import { expect, expectAccessible, PHONE, test as base } from './fixtures.ts';
import { enterName, giveConsent } from './newcomer.ts';
import * as people from './people.ts';
import { enrolAtDesk } from './second-factor.ts';
import { closeWhenDone } from './security.ts';

const { chatLog, choose, heading, press, write } = people;

const test = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await startProduction({ SMS_DAILY_CAP: '1' });
      await use(site);
      await site.dispose();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

const [ADMIN, DOCTOR, DOCTORS_PASSWORD] = ['chief@example.org', 'novikova@example.org', 'лиловый стетоскоп'];
const [PATIENTS_PHONE, PATIENTS_MAIL] = ['+7 916 123-45-67', 'vera@example.org'];
const COMPLAINT = 'Кашель мешает спать';
const SCAN = { name: 'Выписка.pdf', mimeType: 'application/pdf', buffer: Buffer.alloc(3_000_000, '%PDF-1.7 ') };

const field = (page, name) => page.getByRole('textbox', { name });

/** Resolves with the number and the activation code of a card. */
async function setUpClinic(desk) {
  const follow = (name) => desk.getByRole('link', { name, exact: true }).first().click();
  async function add(list, action, fill) {
    await follow(list);
    await expect(heading(desk, list)).toBeVisible();
    await follow(action);
    await fill();
    await press(desk, 'Сохранить');
    await expect(heading(desk, list)).toBeVisible();
  }

  await add('Направления', 'Добавить направление', () => field(desk, /^Название/).fill('Терапия'));
  await add('Сотрудники', 'Добавить сотрудника', async () => {
    await desk.getByLabel('Фамилия').fill('Новикова');
    await desk.getByLabel('Имя').fill('Дарья');
    await choose(desk.getByRole('checkbox', { name: 'Терапия' }));
    await desk.getByLabel('Почта для входа').fill(DOCTOR);
    await desk.getByLabel(/^Пароль/).fill(DOCTORS_PASSWORD);
    await press(desk, 'Сохранить');
    await desk.getByRole('group', { name: 'Понедельник' }).getByRole('button', { name: 'Добавить часы' }).click();
    await press(desk, 'Повторить во все будни');
  });
  await add('Услуги', 'Добавить услугу', async () => {
    await field(desk, /^Название/).fill('Терапевт');
    await desk.getByRole('combobox', { name: 'Направление' }).fill('Терапия');
    await desk.keyboard.press('Tab');
  });
  await add('Тарифы', 'Добавить тариф', async () => {
    await field(desk, /^Название/).fill('Годовой');
    await field(desk, /^Цена\P{L}*$/u).fill('1990');
    await choose(desk.getByRole('checkbox', { name: 'Терапевт' }));
    await choose(desk.getByRole('checkbox', { name: 'Раздел «Здоровье»' }));
  });
  await follow('Карты');
  return issueCard(desk, 'Годовой');
}

/** Every token that a page sends, and the signature of every link that it follows. */
function collectSecrets(page, secrets) {
  page.on('request', (request) => {
    secrets.add(request.headers().authorization?.replace('Bearer ', ''));
    secrets.add(new URL(request.url()).searchParams.get('signature'));
  });
  return page;
}

test('a clinic goes from an empty database to a consultation, and its logs hold nothing private @release', async ({
  openBrowser,
  server: site,
}) => {
  test.setTimeout(240_000);
  const secrets = new Set([site.secretKey, ADMIN, DOCTOR, PATIENTS_MAIL, '9161234567', 'signature']);
  const open = async (options = {}) =>
    collectSecrets(await openBrowser({ ignoreHTTPSErrors: true, ...options }), secrets);
  const [admin, patient, doctor] = [await open(), await open(PHONE), await open()];
  const { received, answerSmsWith } = site.receivers;
  const numbers = ['187', '113'];
  async function enterCodeSentTo(recipient) {
    const input = patient.getByLabel('Код', { exact: true });
    await expect(input).toBeVisible();
    numbers.push(/\d{4}/.exec(received.findLast(({ to }) => to === recipient).text)[0]);
    await input.fill(numbers.at(-1));
  }

  const card = await test.step('the first admin sets the clinic up', async () => {
    const password = (await site.command('create-admin', ADMIN)).trim().split(' ').at(-1);
    secrets.add(password);
    await enrolAtDesk(admin, ADMIN, password);
    return setUpClinic(admin);
  });

  await test.step('a patient registers, once the gateway is back', async () => {
    answerSmsWith(() => 503);
    await patient.goto('/');
    await giveConsent(patient, PATIENTS_PHONE);
    await expect(patient.getByText(/СМС не отправлено: у нас сбой связи/)).toBeVisible();
    answerSmsWith(() => 200);
    await press(patient, 'Отправить код ещё раз');
    await enterCodeSentTo('79161234567');
    await enterName(patient, { firstName: 'Вера', lastName: 'Лебедева' });
    await press(patient, 'Заполнить позже');
    await people.closeWelcome(patient);
  });

  await test.step('she activates the card, books, and sends a file that the doctor opens', async () => {
    await patient.goto('/lk/cards');
    await press(patient, 'Добавить карту');
    await patient.getByLabel('Карта или сертификат').fill(card.number);
    await patient.keyboard.press('Tab');
    await patient.keyboard.type(`${card.code}\n`);
    await expect(patient.getByRole('dialog', { name: /Поздравляем/ })).toContainText(card.number);
    await patient.goto('/lk/tasks');
    await people.bookAndOpenChat(patient, COMPLAINT);

    await enrolAtDesk(doctor, DOCTOR, DOCTORS_PASSWORD);
    await people.queueRow(doctor, COMPLAINT).getByRole('link').click();
    await patient.locator('input[type=file]').setInputFiles(SCAN);
    await expect(patient.getByText('Загружено файлов: 1 из 1')).toBeAttached();
    await write(patient, 'Вот выписка');
    const downloading = doctor.waitForEvent('download');
    await chatLog(doctor).getByRole('link', { name: SCAN.name }).click();
    expect(SCAN.buffer.equals(await readFile(await (await downloading).path()))).toBe(true);
    await write(doctor, 'Измерьте давление');
    await expect(chatLog(patient)).toContainText('Измерьте давление');
  });

  await test.step('she records her pressure, and confirms her mail', async () => {
    await patient.goto('/lk/health/pressure-static');
    await press(patient, 'Добавить запись');
    await field(patient, 'Верхнее').fill(numbers[0]);
    await field(patient, 'Нижнее').fill(numbers[1]);
    await press(patient, 'Сохранить');
    await press(patient, 'Понятно');
    await expect(patient.getByRole('group', { name: 'Записи' })).toContainText('187/113');

    await patient.goto('/lk/profile/edit');
    await patient.getByRole('button', { name: /^Электронная почта/ }).click();
    await patient.getByLabel('Адрес почты').fill(PATIENTS_MAIL);
    await patient.keyboard.press('Enter');
    await enterCodeSentTo(PATIENTS_MAIL);
    await closeWhenDone(patient, 'Изменения сохранены');
  });

  await test.step('the next visitor meets the cap on SMS, and no trace of the demo', async () => {
    const visitor = await open(PHONE);
    await visitor.goto('/');
    await expect(heading(visitor, 'Вход')).toBeVisible();
    await expect(visitor.locator('body')).not.toContainText(/демо|demo/i);
    await giveConsent(visitor, '+7 916 765-43-21');
    await expect(visitor.getByText(/дневной лимит.*8 800 000-00-00/)).toBeVisible();
    await expectAccessible(visitor);
    for (const path of ['/demo/outbox', '/demo/checkout/1'])
      expect((await visitor.request.get(path)).status()).toBe(404);
  });

  await site.server.stop();
  const lines = site.log();
  expect(lines.filter(({ level }) => level === 'error')).toMatchObject([{ during: 'code delivery' }]);
  expect(lines.map(({ operation, event }) => operation ?? event)).toEqual(
    expect.arrayContaining([
      'started',
      'registerByCode',
      'sendMessage',
      'GET /files/:id',
      'hello',
      'sms cap',
      'stopped',
    ]),
  );
  const logs = JSON.stringify(lines) + site.proxyLog();
  expect([...secrets, card.number, card.code].filter((secret) => secret && logs.includes(secret))).toEqual([]);
  expect(logs).not.toMatch(/\p{Script=Cyrillic}|%D[01]/u);
  // A short number may be anywhere by chance in the fields that the server makes up itself.
  const madeUp = new Set(['time', 'requestId', 'ms', 'pid', 'origin', 'stack', 'until']);
  const rest = JSON.stringify(lines, (key, value) => (madeUp.has(key) ? undefined : value));
  expect(numbers.filter((number) => rest.includes(number))).toEqual([]);
});
