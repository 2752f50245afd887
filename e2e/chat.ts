import { expect, test } from './fixtures.ts';
import { bookAndOpenChat, BORIS, chatLog, queueRow, signIn, signInAtDesk } from './people.ts';

export async function openBothSides(openBrowser, complaint, prepare = async (_patient) => {}) {
  const [patient, desk] = [await openBrowser(), await openBrowser()];
  await prepare(patient);
  await signIn(patient, BORIS);
  await bookAndOpenChat(patient, complaint);
  await signInAtDesk(desk);
  await queueRow(desk, complaint).getByRole('link').click();
  return { patient, desk };
}

/** Where a repeat could be stored twice, the messages wait for «Повторить». */
export function offlineChatTest({ needsRetry = false } = {}) {
  test('25 messages each way, sent while the patient is offline, arrive once and in order', async ({ openBrowser }) => {
    const sockets = [];
    let isOffline = false;
    const { patient, desk } = await openBothSides(openBrowser, 'Пропадает связь', (page) =>
      page.routeWebSocket(/graphql/, (socket) => (isOffline ? socket.close() : sockets.push(socket.connectToServer()))),
    );
    isOffline = true;
    await patient.context().setOffline(true);
    await Promise.all(sockets.map((socket) => socket.close()));

    const numbered = (words) => Array.from({ length: 25 }, (_, index) => `${words} ${index + 1}.`);
    const [complaints, advice] = [numbered('Жалоба номер'), numbered('Совет номер')];
    const writeAll = async (page, texts) => {
      await page.getByRole('textbox', { name: 'Сообщение' }).focus();
      for (const text of texts) {
        await page.keyboard.insertText(text);
        await page.keyboard.press('Enter');
      }
    };
    await Promise.all([writeAll(patient, complaints), writeAll(desk, advice)]);
    await expect(patient.getByText(/Сообщение не дошло до сервера/)).toBeVisible();
    await expect(chatLog(desk).getByRole('img', { name: 'Отправлено' })).toHaveCount(25);

    isOffline = false;
    await patient.context().setOffline(false);
    if (needsRetry) await chatLog(patient).getByRole('button', { name: 'Повторить' }).last().click();
    for (const page of [patient, desk]) {
      await expect(chatLog(page).getByText(/(Совет|Жалоба) номер/)).toHaveText([...advice, ...complaints]);
    }
    await expect(chatLog(patient).getByRole('img', { name: 'Прочитано' })).toHaveCount(25);

    await patient.reload();
    const shown = chatLog(patient).getByText(/(Совет|Жалоба) номер/);
    await expect(shown).toHaveText(complaints.slice(-20));
    const placeOfOldest = async () => (await chatLog(patient).getByText(complaints[5]).boundingBox()).y;
    let letHistoryThrough;
    const isMeasured = new Promise((resolve) => (letHistoryThrough = resolve));
    await patient.route('**/graphql', (route) => isMeasured.then(() => route.fallback()));
    await chatLog(patient).evaluate((log) => log.scrollTo(0, 0));
    const before = await placeOfOldest();
    letHistoryThrough();
    await expect(shown).toHaveText([...advice, ...complaints].slice(-40));
    expect(Math.abs((await placeOfOldest()) - before)).toBeLessThan(2);
  });
}
