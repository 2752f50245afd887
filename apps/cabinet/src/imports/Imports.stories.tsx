import { answer, calls, dropConnection, importsSample, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { goBack, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const START = '/lk/health/import';

export default {
  title: 'Screens/Health/Import',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: START },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { historyOf, wireImportIn } = importsSample;

const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }));

async function chooseFile() {
  const field = await screen.findByRole('group', { name: 'Файл с измерениями' });
  await userEvent.upload(field.querySelector('input') ?? field, new File(['Дата;Пульс'], 'Дневник.csv'));
}

export const FirstUploadFailed: Story = {
  args: { replies: [historyOf([]), dropConnection(calls.uploadImport)] },
  async play() {
    await chooseFile();
    await press('Своя таблица в Excel');
    await shows(/Здесь появятся загруженные файлы/, 'Скачать шаблон')();
    await expect(await screen.findByRole('button', { name: /^Повторить загрузку/ })).toBeEnabled();
  },
};

export const HistoryWithOneUnfinished: Story = {
  args: {
    replies: [
      historyOf([
        wireImportIn('ready', { id: 4, fileName: `${'Давление_и_пульс_'.repeat(7)}.csv` }),
        ...(['stored', 'undone', 'failed'] as const).map((status, id) => wireImportIn(status, { id: id + 1 })),
      ]),
    ],
  },
  play: shows('Импорт не завершён', 'Ждёт проверки', /678\sизмерений/, 'Отменён', 'Не удался'),
};

export const UploadingWhileHistoryLoads: Story = {
  args: { replies: [neverAnswer(calls.diaryImports), neverAnswer(calls.uploadImport)] },
  async play() {
    await chooseFile();
    await expect(await screen.findByRole('button', { name: /^Отменить загрузку/ })).toBeEnabled();
  },
};

export const HistoryFailed: Story = {
  args: { replies: [refuse(calls.diaryImports, 409, { message: 'Раздел временно закрыт.' })] },
  play: shows('Не удалось загрузить историю', 'Файл с измерениями'),
};

export const Preview: Story = {
  tags: ['visual'],
  args: { path: `${START}/7` },
  play: shows(/Добавить 678\sизмерений/, /Уже в дневнике: 14/, 'Строки 5, 61, 112 и ещё 6'),
};

export const UntickedMetricOutlivesBack: Story = {
  args: { replies: [historyOf([wireImportIn('ready')])] },
  async play() {
    const resume = async () => userEvent.click(await screen.findByRole('link', { name: 'Продолжить' }));
    await resume();
    await userEvent.click(await screen.findByRole('checkbox', { name: 'Пульс' }));
    await goBack();
    await resume();
    await press(/Добавить 338\sизмерений/);
    await expect(await screen.findByRole('link', { name: /Статическое давление/ })).toHaveAttribute(
      'href',
      '/lk/health/pressure-static?type=month&date=2027-02-28',
    );
  },
};

export const NothingNew: Story = {
  args: {
    replies: [answer(calls.diaryImport, wireImportIn('ready', { metrics: wireImportIn('ready').metrics.slice(2) }))],
  },
  async play() {
    await chooseFile();
    await shows('Всё это уже есть в дневнике')();
    await expect(screen.queryByRole('button', { name: /^Добавить/ })).toBeNull();
  },
};

export const NotFound: Story = {
  args: { path: `${START}/9`, replies: [refuse(calls.diaryImport, 404)] },
  play: shows('Импорт не найден'),
};
