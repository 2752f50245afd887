import { expect, test } from './fixtures.ts';
import { bookAndOpenChat, BORIS, chatLog, press, queueRow, signIn, signInAtDesk, write } from './people.ts';

async function openBothSides(openBrowser, complaint, prepare = async (_patient) => {}) {
  const [patient, desk] = [await openBrowser(), await openBrowser()];
  await prepare(patient);
  await signIn(patient, BORIS);
  await bookAndOpenChat(patient, complaint);
  await signInAtDesk(desk);
  await queueRow(desk, complaint).getByRole('link').click();
  return { patient, desk };
}

test('25 messages sent while the patient is offline arrive once and in order', async ({ openBrowser }) => {
  const sockets = [];
  let isOffline = false;
  const { patient, desk } = await openBothSides(openBrowser, 'Пропадает связь', (page) =>
    page.routeWebSocket(/graphql/, (socket) => (isOffline ? socket.close() : sockets.push(socket.connectToServer()))),
  );
  isOffline = true;
  await patient.context().setOffline(true);
  await Promise.all(sockets.map((socket) => socket.close()));

  await write(patient, 'Пишу без связи');
  await expect(patient.getByText(/Сообщение не дошло до сервера/)).toBeVisible();
  const texts = Array.from({ length: 25 }, (_, index) => `Совет номер ${index + 1}.`);
  for (const text of texts) await write(desk, text);
  await expect(chatLog(desk).getByRole('img', { name: 'Отправлено' })).toHaveCount(25);

  isOffline = false;
  await patient.context().setOffline(false);
  await expect(chatLog(patient).getByText(/Совет номер/)).toHaveText(texts);
  await patient.reload();
  await press(patient, 'Повторить');
  await expect(chatLog(desk).getByText('Пишу без связи')).toHaveCount(1);
});

test('the chat works by polling on a network that lets no WebSocket through', async ({ openBrowser }) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Без сокета', (page) =>
    page.routeWebSocket(/graphql/, (socket) => socket.close()),
  );
  await write(desk, 'Слышно меня?');
  await expect(chatLog(patient)).toContainText('Слышно меня?');
});

test('an answer shows on the menu until its chat is opened, and the doctor sees it read', async ({ openBrowser }) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Жду ответа');
  await patient.getByRole('link', { name: 'Карты' }).click();
  await write(desk, 'Отвечаю');
  const menuItem = patient.getByRole('navigation').getByRole('link', { name: /Консультации/ });
  await expect(menuItem).toContainText('1');

  await menuItem.click();
  await patient.getByRole('row').filter({ hasText: 'Жду ответа' }).getByRole('link').click();
  await expect(menuItem).toHaveText('Консультации');
  await expect(chatLog(desk).getByRole('img', { name: 'Прочитано' })).toBeAttached();
});

test("half-typed text outlives leaving the desk's chat, and is shown to a patient whose chat closes", async ({
  openBrowser,
}) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Недописанное');
  const line = (page) => page.getByRole('textbox', { name: 'Сообщение' });
  await line(patient).fill('Ещё вопрос про таблетки');
  await line(desk).fill('Черновик врача');
  await desk.reload();
  await expect(line(desk)).toHaveValue('Черновик врача');

  await press(desk, 'Завершить консультацию');
  await press(desk, 'Завершить');
  await expect(patient.getByText('Врач не получил этот текст')).toContainText('Ещё вопрос про таблетки');
  await expect(patient.getByRole('link', { name: '112' })).toBeVisible();
});
