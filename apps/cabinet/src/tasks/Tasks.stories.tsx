import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Consultations',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { list, openTask, wireTasks, LONG_TEXT } = sample;

export const Full: Story = { tags: ['visual'], play: shows(/давление выше 140/, 'Анна Демидова') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.tasks)] }, play: shows('Получить консультацию') };

export const Empty: Story = {
  tags: ['visual'],
  args: { replies: [answer(calls.tasks, list([]))] },
  play: shows('Консультаций пока нет', 'Анна Демидова'),
};

export const ServerFault: Story = {
  args: { replies: [refuse(calls.tasks, 500)] },
  play: shows(/На сервере произошла ошибка/, 'Повторить'),
};

export const ServerUnreachable: Story = {
  args: { replies: [dropConnection(calls.tasks)] },
  play: shows(/Не удалось связаться с сервером/),
};

export const NoAccess: Story = {
  args: { replies: [refuse(calls.tasks, 403)] },
  play: shows('Нет доступа', 'Анна Демидова'),
};

const oddTask = { ...openTask, task_status_id: 77, new_messages_in_chat: 14, description: LONG_TEXT };

export const LongTextAndUnknownStatus: Story = {
  args: {
    replies: [answer(calls.tasks, list([{ ...oddTask, service_name: 'Консультация врача-оториноларинголога' }], 40))],
  },
  play: shows('Статус уточняется', '9+', 'Показать ещё'),
};

export const PlainBackEnd: Story = {
  args: {
    replies: [answer(calls.tasks, list(wireTasks.map((task) => ({ ...task, appointment_at: null, executor: null }))))],
  },
  play: shows(/Создана 09.03.2027/),
};

export const Vladivostok: Story = {
  globals: { timeZone: 'Asia/Vladivostok' },
  play: shows(/13.марта, 01:00 по вашему времени/),
};

export const OnlyActive: Story = {
  play: async ({ userEvent }) => {
    await screen.findByText('Завершена');
    await userEvent.click(screen.getByRole('tab', { name: 'Активные' }));
    await waitFor(() => expect(screen.queryByText('Завершена')).toBeNull());
    await expect(screen.getByText('В работе')).toBeVisible();
  },
};

export const NothingFound: Story = {
  play: async ({ userEvent }) => {
    await userEvent.type(await screen.findByRole('searchbox'), 'мигрень');
    await screen.findByText('Ничего не нашлось');
  },
};
