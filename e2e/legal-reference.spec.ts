import { openEmptyDiary } from './diary.ts';
import { expect, expectAccessible, test } from './fixtures.ts';
import { heading, press } from './people.ts';

test('a patient searches the Thesaurus under two laws, saves an answer, and mails one on regional benefits', async ({
  openBrowser,
  server,
}) => {
  const page = await openBrowser();
  const open = (name) => page.getByRole('link', { name }).click();
  async function select(label, name) {
    await page.getByRole('button', { name: label }).click();
    await page.getByRole('option', { name }).click();
  }
  async function mailTo(address) {
    await press(page, 'Отправить на почту');
    await page.getByLabel('Электронная почта').fill(address);
    await press(page, 'Отправить');
    await expect(page.getByRole('dialog', { name: 'Файл отправлен' })).toBeVisible();
    const outbox = await (await fetch(`${server.url}/demo/outbox`)).json();
    return outbox.find(({ to }) => to === address).text;
  }

  await openEmptyDiary(page, server, '/lk/legalCloud/thesaurus');
  await page.getByRole('combobox').fill('отпуска');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: /^Что будет с отпуском/ })).toBeVisible();
  await select(/Законодательство/, 'Казахстан');
  await expect(page.getByRole('link', { name: 'Сколько длится ежегодный отпуск?' })).toBeVisible();
  await select(/Язык/, 'Қазақша');
  await open('Посмотреть все темы');
  await open('Еңбек қатынастары');
  await open(/демалысы қанша күн/);
  await expect(page.getByRole('heading', { name: /демалысы қанша күн/ })).toBeVisible();
  await expect(page.getByText('Законодательство Республики Казахстан')).toBeVisible();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Скачать PDF')]);
  expect(await download.failure()).toBeNull();
  expect(await mailTo('leave@example.org')).toContain('демалысы');

  await page.goto('/lk/legalCloud/thesaurus-result/nothing/1');
  await expect(page.getByText('Такого ответа нет')).toBeVisible();

  await page.goto('/lk/legalCloud/assistant');
  await open('Республика Татарстан');
  await open(/^Коммунальные услуги/);
  await expect(heading(page, 'Коммунальные услуги')).toBeVisible();
  expect(await mailTo('benefits@example.org')).toMatch(/субсидия.*Республика Татарстан/);
});
