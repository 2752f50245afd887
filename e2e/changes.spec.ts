import { dial, openConsultation } from './call.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import * as people from './people.ts';

const { chatLog, choose, heading, press } = people;

/** Chooses the last free time of a later day, which no other test takes, and tells which it was. */
async function confirmNewTime(page) {
  await people.chooseLaterDay(page);
  const time = page.getByRole('radio', { name: /\d\d:\d\d/, disabled: false }).last();
  await choose(time);
  const [shown] = /\d\d:\d\d/.exec(await time.locator('xpath=ancestor::label').innerText());
  await press(page, 'Подтвердить');
  return shown;
}

test('a missed call is rescheduled through its prompt', async ({ openBrowser }) => {
  const { patient, desk } = await openConsultation(openBrowser, 'Не могу ответить');
  await dial(desk);
  await press(patient, 'Отклонить');
  for (const page of [patient, desk]) await press(page, 'Понятно');

  const prompt = patient.getByRole('group', { name: 'Пропущенный звонок' });
  await prompt.getByRole('button', { name: 'Да' }).click();
  const time = await confirmNewTime(patient);
  await expect(prompt).toContainText(new RegExp(`Назначено на.*${time}`));
  await expect(chatLog(desk)).toContainText(new RegExp(`Консультация перенесена на[^.]*${time}`));
  await expect(desk.getByRole('region', { name: 'Запрос пациента' })).toContainText(time);
  await expectAccessible(patient);

  await patient.reload();
  await expect(prompt).toContainText('Ответ больше не требуется');
});

test('a patient declines a follow-up and a call back, and the desk sees both closed @release', async ({
  openBrowser,
}) => {
  const { patient, desk } = await openConsultation(openBrowser, 'Уже стало лучше');
  async function offer(name) {
    await press(desk, 'Предложить пациенту');
    await desk.getByRole('menuitem', { name }).click();
  }

  await offer('Записаться на консультацию');
  const followUp = patient.getByRole('group', { name: 'Повторная консультация' });
  await press(followUp, 'Нет');
  await expect(followUp).toContainText('Вы ответили: нет');

  await offer(/^Перезвонить/);
  await press(patient.getByRole('group', { name: 'Пропущенный звонок' }), 'Нет');
  await patient.getByRole('alertdialog').getByRole('button', { name: /^Да/ }).click();
  await expect(chatLog(desk).getByText(/Вопрос закрыт/)).toHaveCount(2);
});

test('a consultation is moved and then cancelled, each once though its reply is lost, and returns to the card @release', async ({
  openBrowser,
}) => {
  const patient = await openBrowser();
  await patient.route(/\/(set-datetime|cancel)$/, (route) => route.fetch().then(() => route.abort()));
  async function leftOnCard() {
    await patient.getByRole('link', { name: 'Карты', exact: true }).click();
    return patient.getByText(/из\s10$/);
  }
  await people.signIn(patient, people.ANNA);
  const before = Number(/\d+/.exec(await (await leftOnCard()).textContent())[0]);
  await patient.goBack();
  await people.bookAndOpenChat(patient, 'Планы меняются');

  await patient.getByRole('link', { name: 'Перенести' }).click();
  const time = await confirmNewTime(patient);
  await expect(heading(patient, 'Консультация перенесена')).toBeVisible();
  await patient.getByRole('link', { name: 'Вернуться в чат' }).click();
  await expect(patient.getByRole('region', { name: 'О консультации' })).toContainText(time);
  await expect(await leftOnCard()).toContainText(`консультаций ${before - 1} из`);

  await patient.goBack();
  await press(patient, 'Отменить консультацию');
  await press(patient, 'Да, отменить');
  await expect(patient.getByText('Консультация отменена', { exact: true })).toBeVisible();
  await expect(chatLog(patient).getByText(/перенесена|отменена/)).toHaveCount(2);
  await expect(await leftOnCard()).toContainText(`консультаций ${before} из`);
});
