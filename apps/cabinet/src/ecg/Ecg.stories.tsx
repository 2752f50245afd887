import { answer, calls, ecgSample, events, neverAnswer, observersSample, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent, waitFor, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Health/ECG',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/health/ecg' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const DETAIL = '/lk/health/ecg/3';

const detail = (changes: Parameters<typeof ecgSample.recording>[0]) => ({
  path: DETAIL,
  replies: [answer(events.ecgDetail, () => ecgSample.recording(changes))],
});

const press = async (name: string | RegExp) => userEvent.click(await screen.findByRole('button', { name }));

async function deleteRecording() {
  await press('Удалить запись');
  await userEvent.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: 'Удалить' }));
}

async function chooseFile() {
  const field = await screen.findByRole('group', { name: 'Загрузить запись' });
  await userEvent.upload(field.querySelector('input') ?? field, new File(['time_s,mV'], 'кардиограмма.csv'));
}

export const Recordings: Story = {
  tags: ['visual'],
  play: shows('10.03.2027, 08:05', 'Пульс не определён', 'Какие файлы подходят'),
};

export const NoRecordings: Story = {
  args: { replies: [answer(events.ecgList, [])] },
  async play() {
    await press('Какие файлы подходят');
    await shows('Записей ЭКГ пока нет', 'PDF и фотографии не подойдут')();
  },
};

export const ListLoading: Story = { args: { replies: [neverAnswer(events.ecgList)] }, play: shows('Загрузить запись') };

export const ListFailed: Story = {
  args: { replies: [refuse(events.ecgList, 409, { message: 'Раздел временно закрыт.' })] },
  play: shows('Не удалось загрузить записи ЭКГ'),
};

export const UploadCancelled: Story = {
  args: { replies: [neverAnswer(calls.uploadEcg)] },
  async play() {
    await chooseFile();
    await press(/^Отменить загрузку/);
    await expect(screen.queryByRole('progressbar')).toBeNull();
  },
};

const AMBIGUOUS =
  'Строка 61: «1,034» можно прочитать и как дробь, и как тысячи. Сохраните числа без разделителя тысяч.';

export const FileRefused: Story = {
  args: { replies: [refuse(calls.uploadEcg, 422, { errors: { file: [AMBIGUOUS] } })] },
  async play() {
    await chooseFile();
    await screen.findByText(AMBIGUOUS);
  },
};

export const FileWithoutATime: Story = {
  async play() {
    await chooseFile();
    await press('Только что');
    const time = screen.getByRole('textbox', { name: 'Время' });
    await userEvent.clear(time);
    await userEvent.paste('23:50');
    await press('Сохранить запись');
    await screen.findAllByText('Это время ещё не наступило');
  },
};

export const FromAWatch: Story = {
  tags: ['visual'],
  args: { path: DETAIL },
  play: shows('По оценке Apple Watch', 'Это не диагноз', /RMSSD/, /25\sмм\/с · 10\sмм\/мВ/),
};

export const FromAWatchInEnglish: Story = {
  args: detail({ diseases: 'Atrial Fibrillation', lead: 'Lead I', hrv: null }),
  play: shows('Фибрилляция предсердий (Atrial Fibrillation)', /покажите ему эту запись/, /Отведение I/),
};

export const VeryFastPulse: Story = {
  args: detail({
    pulse: { min: 139, medium: 146, max: 153 },
    hrv: null,
    diseases: 'Высокий пульс. Запись не проверялась на фибрилляцию предсердий. '.repeat(4),
    symptoms: 'Учащённое сердцебиение, одышка',
    analysis: { beatCount: 58, readableShare: 0.8 },
  }),
  play: shows('Очень частый пульс', /Около 20\s% записи пропущено/),
};

export const FlatLine: Story = {
  args: detail({
    source: 'file',
    measureData: Array<number>(2500).fill(0),
    pulse: null,
    hrv: null,
    diseases: null,
    analysis: { beatCount: 0, readableShare: 0 },
  }),
  play: shows('Не удалось различить удары сердца', /Это не значит, что отклонений нет/),
};

export const Demo: Story = { args: detail({ source: 'demo', diseases: null }), play: shows('Демонстрационная запись') };

const bare = { source: undefined, sampleRate: undefined, lead: undefined, analysis: undefined };

export const FromAPlainBackEnd: Story = {
  args: {
    path: DETAIL,
    replies: [refuse(calls.capabilities, 404), ...detail({ ...bare, qt: { min: 372, medium: 380, max: 391 } }).replies],
  },
  async play() {
    await shows(/^Масштаб неизвестен/, /Показатели передало устройство/, '380')();
    await expect(screen.queryByRole('button', { name: 'Удалить запись' })).toBeNull();
  },
};

export const NotFound: Story = {
  args: { path: DETAIL, replies: [refuse(events.ecgDetail, 404)] },
  play: shows('Запись не найдена'),
};

export const DeleteFailed: Story = {
  args: { path: DETAIL, replies: [refuse(events.ecgDelete, 409, { message: 'Срок действия карты истёк.' })] },
  async play() {
    await deleteRecording();
    await screen.findByText('Срок действия карты истёк.');
  },
};

export const Restored: Story = {
  args: { path: DETAIL, replies: [answer(events.ecgStore, { ids: [4] })] },
  async play() {
    await deleteRecording();
    await press('Вернуть запись от 10.03.2027, 08:05');
    await screen.findByText(/^Запись ЭКГ восстановлена/);
    await waitFor(() => expect(screen.queryByText('Запись ЭКГ удалена')).toBeNull());
    await expect(screen.getByRole('main')).toHaveFocus();
  },
};

export const RestoreFailed: Story = {
  args: { path: DETAIL, replies: [refuse(events.ecgStore, 409, { message: 'Срок действия карты истёк.' })] },
  async play() {
    await deleteRecording();
    await press(/^Вернуть/);
    const page = within(screen.getByRole('main'));
    await page.findByText(/Срок действия карты истёк/);
    await expect(page.getByRole('button', { name: /^Вернуть/ })).toBeEnabled();
  },
};

export const Observed: Story = {
  args: {
    replies: [answer(calls.grants, { given: [], received: [{ ...observersSample.fromMother, modules: ['ECG'] }] })],
  },
  async play() {
    await press('Дневник: Анна');
    await userEvent.click(await screen.findByRole('menuitemradio', { name: /Вера Ильина/ }));
    await screen.findByText(/только просмотр/);
    await expect(screen.queryByText('Загрузить запись')).toBeNull();
    await userEvent.click(await screen.findByRole('link', { name: '10.03.2027, 08:05' }));
    await screen.findByText('Это не диагноз');
    await expect(screen.queryByRole('button', { name: 'Удалить запись' })).toBeNull();
  },
};
