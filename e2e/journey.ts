import { expect, expectAccessible, PHONE, test } from './fixtures.ts';
import * as people from './people.ts';

const { chatLog, heading, press, queueRow, write } = people;

const COMPLAINT = 'Третий день болит горло, температура 37,5 °C. Принимаю «Ёжик-форте» <b>и чай</b>.';

/** The main journey and its mishaps. They have to pass whether or not the back end has our extensions. */
export function journeyTests() {
  test('a patient books, chats with the desk, and finds it all there after a restart', async ({
    openBrowser,
    server,
  }) => {
    const [patient, desk] = [await openBrowser(PHONE), await openBrowser()];
    await people.signInAtDesk(desk);

    await patient.goto('/');
    await patient.getByLabel('Телефон', { exact: true }).pressSequentially('89000000002');
    await expectAccessible(patient);
    await press(patient, 'Продолжить по СМС');
    await patient.getByLabel('Код', { exact: true }).fill(await people.shownCode(patient));
    await people.closeWelcome(patient);
    await expect(patient.getByText('Консультаций пока нет')).toBeVisible();
    await expectAccessible(patient);

    await people.bookAndOpenChat(patient, COMPLAINT);
    await queueRow(desk, COMPLAINT).getByRole('link').click();
    await write(patient, 'Здравствуйте! Глотать больно.');
    await expect(chatLog(desk)).toContainText('Глотать больно.');
    await write(desk, 'Здравствуйте, Борис. Есть ли налёт?');
    await expect(chatLog(patient)).toContainText('Есть ли налёт?');
    await expect(patient.getByText('В работе').first()).toBeVisible();
    await expectAccessible(patient);
    await expectAccessible(desk);

    await server.stop();
    await server.startAgain();
    await write(patient, 'Налёта нет.');
    await expect(chatLog(desk)).toContainText('Налёта нет.');

    await press(desk, 'Завершить консультацию');
    await desk.getByLabel('Заключение').fill('Если станет хуже, запишитесь снова.');
    await press(desk, 'Завершить');
    await expect(chatLog(patient)).toContainText('Если станет хуже');
    await expect(patient.getByRole('textbox', { name: 'Сообщение' })).toBeHidden();

    await server.stop('SIGKILL');
    await server.startAgain();
    await patient.goto('/lk/tasks/');
    await expect(patient.getByText(COMPLAINT)).toBeVisible();
    await patient.getByRole('link', { name: /Терапевт/ }).click();
    await expect(chatLog(patient)).toContainText(/Глотать больно[^]*Есть ли налёт[^]*Налёта нет[^]*Если станет хуже/);
    await expect(patient.getByText('Завершена', { exact: true }).first()).toBeVisible();

    await patient.getByRole('link', { name: 'Консультации' }).click();
    await press(patient, 'Ещё');
    await press(patient, 'Выйти');
    await expect(heading(patient, 'Вход')).toBeVisible();
    expect(await patient.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0);
  });

  test('two patients racing for one time make one task, and the other keeps her text', async ({ openBrowser }) => {
    const pages = [await openBrowser(), await openBrowser()];
    await people.signIn(pages[0], people.ANNA);
    await people.signIn(pages[1], people.BORIS);
    for (const [index, page] of pages.entries()) await people.prepareBooking(page, `Гонка за время ${index}`);

    await Promise.all(pages.map((page) => press(page, 'Получить консультацию')));
    const outcome = (page) => heading(page, /Вы записаны|Выберите день и время/).innerText();
    const outcomes = await Promise.all(pages.map(outcome));
    expect(outcomes.toSorted((a, b) => a.localeCompare(b, 'ru'))).toEqual(['Вы записаны', 'Выберите день и время']);

    const desk = await openBrowser();
    await people.signInAtDesk(desk);
    await expect(queueRow(desk, 'Гонка за время')).toHaveCount(1);

    const late = outcomes.indexOf('Выберите день и время');
    await expect(pages[late].getByRole('alert')).toContainText('Это время уже недоступно');
    await people.chooseTime(pages[late]);
    await expect(pages[late].getByText(`Гонка за время ${late}`)).toBeVisible();
    await press(pages[late], 'Получить консультацию');
    await expect(queueRow(desk, 'Гонка за время')).toHaveCount(2);
  });

  test('a booking and a message whose replies are lost each happen once', async ({ openBrowser }) => {
    const patient = await openBrowser();
    const lost = new Set();
    await patient.route(/\/api\/v1\/cp\/tasks$|\/graphql$/, async (route) => {
      const write = /Потерянный ответ|sendMessage/.exec(route.request().postData() ?? '')?.[0];
      if (!write || lost.has(write)) return route.fallback();
      lost.add(write);
      await route.fetch();
      return route.abort();
    });
    await people.signIn(patient, people.BORIS);
    await people.bookAndOpenChat(patient, 'Потерянный ответ');
    await write(patient, 'Дошло ли это?');
    await expect(chatLog(patient).getByRole('img', { name: 'Отправлено' })).toBeAttached();
    expect(lost.size).toBe(2);

    await patient.reload();
    await expect(chatLog(patient).getByText('Дошло ли это?')).toHaveCount(1);
    await patient.goto('/lk/tasks');
    await expect(patient.getByText('Потерянный ответ')).toHaveCount(1);
  });
}
