import { readFile, writeFile } from 'node:fs/promises';
import { offlineChatTest, openBothSides } from './chat.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { chatLog, press, write } from './people.ts';

offlineChatTest();

test('the chat works by polling on a network that lets no WebSocket through @release', async ({ openBrowser }) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Без сокета', (page) =>
    page.routeWebSocket(/graphql/, (socket) => socket.close()),
  );
  await write(desk, 'Слышно меня?');
  await expect(chatLog(patient)).toContainText('Слышно меня?');
});

test('an answer shows on the menu until its chat is opened, and the doctor sees it read @release', async ({
  openBrowser,
}) => {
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

test('half-typed text outlives a reload and the end of the chat, and the feedback reaches the desk @release', async ({
  openBrowser,
}) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Недописанное');
  const line = (page) => page.getByRole('textbox', { name: 'Сообщение' });
  await line(patient).fill('Ещё вопрос про таблетки');
  await line(desk).fill('Черновик врача');
  await desk.reload();
  await expect(line(desk)).toHaveValue('Черновик врача');

  await press(desk, 'Завершить консультацию');
  await expect(desk.getByRole('dialog')).toContainText('осталось неотправленное сообщение');
  await desk.getByRole('dialog').getByRole('textbox').fill('Пейте больше воды');
  await press(desk, 'Завершить');
  await expect(patient.getByRole('radio', { name: '2 из 5' })).toBeVisible();
  await expect(patient.getByText('Пейте больше воды')).toBeInViewport({ ratio: 1 });
  await expect(patient.getByText('осталось неотправленным')).toContainText('Ещё вопрос про таблетки');
  await expect(patient.getByRole('link', { name: '112' })).toBeVisible();

  await patient.getByRole('radio', { name: '2 из 5' }).click();
  await press(patient, 'Отправить');
  await press(patient, 'Написать претензию');
  await patient.getByLabel('Что пошло не так?').fill('Не успел дописать');
  await press(patient, 'Отправить');
  await expect(desk.getByText('Не успел дописать')).toBeVisible();
  await desk.getByRole('link', { name: 'Отзывы' }).click();
  const row = desk.getByRole('row').filter({ hasText: 'Претензия: Не успел дописать' });
  await expect(row.getByRole('img', { name: 'Оценка: 2 из 5' })).toBeVisible();
});

const MEGABYTE = 2 ** 20;

/** Twenty silent minutes in nine megabytes: too long for a browser to fetch whole before it is wound. */
function longRecording() {
  const samples = Buffer.alloc(1200 * 8000, 128);
  const sized = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const format = [sized(16, 0x1_0001, 8000, 8000, 0x8_0001), Buffer.from('data'), sized(samples.length)];
  return Buffer.concat([Buffer.from('RIFF'), sized(36 + samples.length), Buffer.from('WAVEfmt '), ...format, samples]);
}

async function attach(page, files) {
  const choosing = page.waitForEvent('filechooser');
  await press(page, 'Прикрепить файл');
  const mimeType = 'application/octet-stream';
  await (await choosing).setFiles(Object.entries(files).map(([name, buffer]) => ({ name, mimeType, buffer })));
}

test('a 20 MB file reaches the doctor, a larger one is refused with the text kept, and the doctor answers in kind @release', async ({
  openBrowser,
}, testInfo) => {
  const { patient, desk } = await openBothSides(openBrowser, 'Посмотрите выписку');
  const line = patient.getByRole('textbox', { name: 'Сообщение' });
  const largest = Buffer.alloc(20 * MEGABYTE, '%PDF-1.7 ');
  const paths = ['Выписка Пётр.pdf', 'Большая.pdf'].map((name) => testInfo.outputPath(name));
  await writeFile(paths[0], largest);
  await writeFile(paths[1], [largest, '!']);

  await line.fill('Вот выписка');
  await patient.locator('input[type=file]').setInputFiles(paths);
  await expect(patient.getByRole('alert').filter({ hasText: 'Большая.pdf' })).toContainText(/размер.— 20.МБ/);
  await expect(patient.getByText('Загружено файлов: 1 из 1')).toBeAttached();
  await expect(line).toHaveValue('Вот выписка');
  await patient.reload();
  await expect(patient.getByRole('list', { name: 'Файлы к сообщению' })).toContainText('Выписка Пётр.pdf');
  await press(patient, 'Отправить');

  await expect(chatLog(desk)).toContainText('Вот выписка');
  const downloading = desk.waitForEvent('download');
  await chatLog(desk).getByRole('link', { name: 'Выписка Пётр.pdf' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('Выписка Пётр.pdf');
  expect(largest.equals(await readFile(await download.path()))).toBe(true);

  const program = Buffer.from('MZ\0\0');
  await attach(desk, { 'памятка.pdf': program, 'схема.png': await desk.screenshot(), 'запись.wav': longRecording() });
  await expect(desk.getByText(/программы загружать нельзя/)).toBeVisible();
  await press(desk, 'Удалить «памятка.pdf»');
  await expect(desk.getByText('Загружено файлов: 2 из 2')).toBeAttached();
  await press(desk, 'Отправить');

  await expect(chatLog(patient).getByRole('img', { name: /схема.png/ })).toHaveJSProperty('naturalWidth', 720);
  await expect(chatLog(patient)).toContainText('00:20:00');
  await patient.getByRole('slider', { name: 'Перемотка' }).press('End');
  await expect(patient.locator('audio[data-recording]')).toHaveJSProperty('seeking', false);
  await expect(patient.locator('audio[data-recording]')).toHaveJSProperty('currentTime', 1200);

  await press(desk, 'Вопрос с вариантами ответа');
  await desk.getByRole('textbox', { name: 'Вопрос' }).fill('Есть температура?');
  await desk.getByRole('textbox', { name: 'Варианты' }).fill('Выше 38\nНормальная');
  await press(desk, 'Задать вопрос');
  await expect(patient.getByRole('group', { name: 'Варианты ответа' })).toBeAttached();
  await expectAccessible(patient);
  await press(patient, 'Нормальная');
  await expect(chatLog(desk).getByText('Нормальная', { exact: true })).toBeVisible();
  await expect(patient.getByRole('group', { name: 'Варианты ответа' })).toBeHidden();
});
