import { answer, calls, neverAnswer, privacySample, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { PRIVACY_PATH } from './privacy-path.ts';

export default {
  title: 'Screens/Privacy',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: PRIVACY_PATH },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const none = { data: [], total: 0 };
const button = (name: string | RegExp) => screen.findByRole('button', { name });

export const Full: Story = { tags: ['visual'], play: shows(/Версия документов: 1/, 'Внешняя программа анализа') };

export const Empty: Story = {
  args: { replies: [answer(calls.consents, none), answer(calls.accessLog, none)] },
  play: shows('В кабинете не записано ни одного согласия.', 'Ваши данные пока никто не открывал.'),
};

export const Loading: Story = {
  args: { replies: [neverAnswer(calls.consents), neverAnswer(calls.accessLog)] },
  play: shows('Кто открывал данные', 'Скачать архив'),
};

export const Refused: Story = {
  args: { replies: [refuse(calls.consents, 404), refuse(calls.accessLog, 404), refuse(calls.archiveLink, 429)] },
  async play({ userEvent }) {
    await userEvent.click(await button('Скачать архив'));
    await shows('Не удалось загрузить согласия', 'Не удалось загрузить журнал', /Слишком много/)();
  },
};

const longName = 'Константин-Максимилиан Преображенский-Воскресенский';

export const LongLog: Story = {
  args: {
    replies: [
      answer(calls.accessLog, ({ before }) => ({
        total: 5,
        data: before
          ? [
              {
                id: 1,
                role: 'observer' as const,
                subject: 'ECG' as const,
                personName: longName,
                firstAt: 1.8e9,
                lastAt: 1.8e9,
              },
            ]
          : privacySample.records.map((record) => ({ ...record, readerName: longName })),
      })),
    ],
  },
  async play({ userEvent }) {
    await userEvent.click(await button(/Показать ещё/));
    await shows('Удалённый аккаунт')();
  },
};

export const Withdrawing: Story = {
  args: { replies: [answer(calls.endGrant, {})] },
  async play({ userEvent }) {
    await userEvent.click(await button(/^Отозвать. Доступ наблюдателя/));
    await userEvent.click(await button('Отозвать'));
    await expect(await screen.findByText('Согласие отозвано')).toBeInTheDocument();
  },
};

export const PlainBackEnd: Story = {
  args: { replies: [refuse(calls.capabilities, 404)] },
  play: shows(/удалить аккаунт, обратитесь в поддержку/),
};
