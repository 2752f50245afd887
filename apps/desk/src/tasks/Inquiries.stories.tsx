import { answer, calls, questionsSample, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { DeskAt, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk questions and appeals',
  tags: ['!autodocs'],
  component: DeskAt,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { list, patient } = sample;
const question = { ...questionsSample.question, patient };
const appeal = { ...questionsSample.appeal, patient };
const queue = [{ ...sample.openTask, task_type: 'consultation' as const, patient }, question, appeal];

const mixedQueue = answer(calls.deskTasks, ({ filter }) =>
  list(queue.filter(({ task_type: kind }) => kind === (filter?.task_type ?? kind))),
);

export const MixedQueue: Story = {
  args: { path: '/', replies: [mixedQueue] },
  play: async () => {
    await expect(await screen.findByRole('row', { name: /педиатра/ })).toHaveTextContent(/18:00.*Позвонить: \+7/);
  },
};

export const OnlyAppeals: Story = {
  args: MixedQueue.args,
  play: async ({ userEvent }) => {
    await screen.findByText(/давление выше 140/);
    await userEvent.click(screen.getByRole('button', { name: /Все виды/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Обращения в поддержку' }));
    await waitFor(() => expect(screen.queryByText(/давление выше 140/)).toBeNull());
    await screen.findByText(/Не открывается заключение/);
  },
};

export const QuestionToCallBack: Story = {
  args: { path: '/tasks/1061', replies: [answer(calls.deskTask, question)] },
  play: async () => {
    await expect(await screen.findByRole('link', { name: /^\+7/ })).toHaveAttribute('href', 'tel:+79000000001');
    await screen.findByText(/11.марта, 18:00.МСК/);
  },
};

const closedAppeal = {
  ...appeal,
  task_status_id: 5,
  files: [{ id: 71, name: 'заключение.pdf', size: 86_000, src: '/files/71', fileType: 'document' as const }],
  rating: { rating: 3 },
  thank_text: 'Спасибо, теперь всё открывается.',
  pretension_text: 'Ответа пришлось ждать два дня.',
};

export const AppealWithFeedback: Story = {
  args: { path: '/tasks/1062', replies: [answer(calls.deskTask, closedAppeal)] },
  play: async () => {
    for (const text of ['Android 12', /теперь всё открывается/, /ждать два дня/]) await screen.findByText(text);
    await screen.findByRole('link', { name: /заключение/ });
  },
};
