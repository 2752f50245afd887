import { answer, calls, observersSample, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen, userEvent } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Health/Access',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/health/weight' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const NotInTariff: Story = {
  args: { replies: [answer(calls.profile, sample.patient)] },
  play: shows('Дневник здоровья не входит в ваш тариф', 'скачать архивом'),
};

export const ObserverWithNoTariff: Story = {
  args: {
    path: '/lk/health',
    replies: [
      answer(calls.profile, sample.patient),
      answer(calls.grants, { given: [], received: [observersSample.fromMother] }),
    ],
  },
  async play() {
    await screen.findByRole('button', { name: 'Открыть дневник Вера Ильина' });
    await screen.findByRole('link', { name: 'Здоровье' });
  },
};

export const TurnedOff: Story = {
  args: { config: { healthModules: ['COUGH', 'MEDICINES', 'X_RAY', 'MEDICAL_CARD'] } },
  play: shows('Этот раздел отключён'),
};

export const NotGranted: Story = {
  args: { replies: [answer(calls.grants, { given: [], received: [observersSample.fromMother] })] },
  async play() {
    await userEvent.click(await screen.findByRole('button', { name: 'Дневник: Анна' }));
    await userEvent.click(await screen.findByRole('menuitemradio', { name: /Вера Ильина/ }));
    await screen.findByText('Вам не открыли этот раздел');
  },
};
