import {
  answer,
  calls,
  diarySample,
  events,
  familySample,
  neverAnswer,
  observersSample,
  refuse,
  sample,
  summarySample,
} from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, userEvent } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const { usual, empty, pressureWeek } = summarySample;
const { withDiary } = diarySample;
const { son } = familySample;

const week = answer(events.metricMonth['accurate-pressure'], pressureWeek);
const family = answer(calls.additionalClients, sample.list([son]));
const scene = (...replies: NonNullable<Scene['replies']>) => ({
  replies: [...replies, withDiary, week, answer(calls.summary, usual)],
});

export default {
  title: 'Screens/Health/Dashboard',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/health', ...scene() },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const INDEX = '/lk/health/health-index';

const click = async (role: string, name: string | RegExp) => userEvent.click(await screen.findByRole(role, { name }));
const tile = (name: string) => screen.queryByRole('link', { name: new RegExp(`^${name}`) });

async function switchTo(name: RegExp) {
  await click('button', /^Дневник:/);
  await click('menuitemradio', name);
}

export const Morning: Story = {
  tags: ['visual'],
  args: scene(family),
  async play() {
    await shows('82', /131\/8/, 'Следующий в 14:00', /Часть измерений устарела/, 'Высокое нормальное')();
    await expect(tile('Кофеин')).toHaveTextContent(/вчера.*140/);
    await expect(tile('Сон')).toHaveAttribute('href', '/lk/health/sleep');
  },
};

export const FirstDay: Story = {
  tags: ['visual'],
  args: scene(answer(calls.summary, empty)),
  play: shows('Начните с одного измерения', /измерьте любые 3\sпоказателя/),
};

export const Loading: Story = { args: scene(neverAnswer(calls.summary)), play: shows('Показатели') };

export const NothingLoaded: Story = {
  args: scene(refuse(calls.summary, 500)),
  async play() {
    await screen.findByText('Не удалось загрузить показатели');
    await expect(tile('Пульс')).toHaveAttribute('href', '/lk/health/pulse');
  },
};

const crisis = { high: 185, low: 115, datetime: sample.moscow('2027-03-10 11:40') };

/** The back end calls the index good, and the tile of pressure is hidden. Neither keeps the warning away. */
export const HypertensiveCrisis: Story = {
  args: scene(answer(calls.summary, { ...usual, pressure: crisis, modules: [{ code: 'PRESSURE', isActive: false }] })),
  async play() {
    await expect(await screen.findByRole('alert')).toHaveTextContent(/185\/115.*Срочно свяжитесь с врачом/);
    await expect(screen.getAllByRole('link', { name: '112' })[0]).toBeVisible();
    await expect(screen.queryByText('Хорошо')).toBeNull();
  },
};

const ofSon = {
  ...empty,
  pulse: { ...usual.pulse, value: 104 },
  temperature: { ...usual.pulse, value: 37.6, trend: [36.6, 38.2, 37.6] },
};

export const Child: Story = {
  args: scene(
    family,
    answer(calls.summary, ({ clientId }) => (clientId === son.id ? ofSon : usual)),
  ),
  async play() {
    await screen.findByText('82');
    await switchTo(/Михаил/);
    await screen.findByText('Оценивает педиатр');
    await expect([
      screen.queryByText('Индекс здоровья'),
      tile('Женский календарь'),
      screen.queryByText('71,4'),
    ]).toEqual([null, null, null]);
  },
};

export const Observer: Story = {
  args: scene(
    answer(calls.grants, { given: [], received: [observersSample.fromMother] }),
    answer(calls.summary, { accuratePressure: usual.accuratePressure, pulse: usual.pulse }),
  ),
  async play() {
    await switchTo(/Вера Ильина/);
    await shows(/только просмотр/, '68')();
    await expect(screen.queryByRole('button', { name: /Добавить измерение|Настроить/ })).toBeNull();
    await expect([screen.queryByText('Индекс здоровья'), tile('Вес')]).toEqual([null, null]);
  },
};

export const ModuleChoiceFails: Story = {
  args: scene(refuse(calls.chooseSummaryModules, 409, { message: 'Срок действия карты истёк.' })),
  async play() {
    await click('button', 'Настроить');
    await click('checkbox', 'Кофеин');
    await click('button', 'Сохранить');
    await screen.findByText('Срок действия карты истёк.');
    await expect(screen.getByRole('checkbox', { name: 'Кофеин' })).not.toBeChecked();
  },
};

export const FourPagePreset: Story = {
  args: { config: { healthModules: ['COUGH', 'MEDICINES', 'X_RAY', 'MEDICAL_CARD'] } },
  async play() {
    await shows('Отчёт для врача', 'Выгрузка данных')();
    const links = (await screen.findByRole('navigation', { name: 'Разделы дневника' })).querySelectorAll('a');
    await expect([...links].map((link) => link.getAttribute('href'))).toEqual([
      '/lk/health/medications',
      '/lk/health/xray',
      '/lk/health/cough',
      '/lk/health?type=medical-card',
      '/lk/health/report',
      '/lk/health/export',
    ]);
  },
};

export const IndexExplained: Story = {
  tags: ['visual'],
  args: { path: INDEX },
  play: shows('Устарело', /средний балл — 94, самый низкий — 70/),
};

export const IndexOfPlainBackEnd: Story = {
  args: {
    path: INDEX,
    ...scene(
      refuse(calls.capabilities, 404),
      answer(calls.summary, { healthIndex: { value: 0 }, pulse: { value: 70 } }),
    ),
  },
  async play() {
    await shows('дата неизвестна', /рассчитывает клиника/)();
    await click('button', 'Измерить: Кислород в крови');
    await screen.findByRole('dialog', { name: /Кислород/ });
  },
};
