import { answer, calls, questionsSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { AdminDeskAt, DeskAt, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk queue',
  tags: ['!autodocs'],
  component: DeskAt,
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { list, patient } = sample;
const consultation = { ...sample.openTask, patient };
const appeal = { ...questionsSample.appeal, executor: null, patient };
const desktop = { viewport: { value: 'desktop' } };

export const OnlyUnassigned: Story = {
  args: {
    path: '/',
    replies: [answer(calls.deskTasks, ({ only }) => list(only === 'unassigned' ? [appeal] : [consultation, appeal]))],
  },
  play: async ({ userEvent }) => {
    await screen.findByText(/давление выше 140/);
    await userEvent.click(screen.getByRole('button', { name: /Все записи/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Ничьи' }));
    await waitFor(() => expect(screen.queryByText(/давление выше 140/)).toBeNull());
    await screen.findByText('Никто');
  },
};

export const NothingFound: Story = {
  args: { path: '/' },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('searchbox', { name: 'Поиск' }));
    await userEvent.paste('перелом');
    await screen.findByText('Ничего не нашлось');
  },
};

export const Unassigned: Story = {
  args: { path: `/tasks/${appeal.id}`, replies: [answer(calls.deskTask, appeal)] },
  globals: desktop,
  play: async () => {
    await screen.findByRole('button', { name: 'Взять себе' });
  },
};

export const ColleagueIsBusy: Story = {
  render: (scene) => <AdminDeskAt {...scene} />,
  args: {
    path: '/tasks/1042',
    replies: [refuse(calls.deskAssignTask, 400, { message: 'На это время у сотрудника уже есть запись.' })],
  },
  globals: desktop,
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Передать сотруднику' }));
    await userEvent.click(await screen.findByRole('button', { name: /Выберите/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Пробин Игорь' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Передать' }));
    await screen.findByText(/уже есть запись/);
  },
};
