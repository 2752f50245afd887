import { answer, calls, dropConnection, neverAnswer, refuse, sample, tasksSample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Consultations',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { list, openTask, wireTasks, LONG_TEXT } = sample;

export const Full: Story = {
  tags: ['visual'],
  play: shows(/давление выше 140/, 'Ближайшая консультация', 'Анна Демидова'),
};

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

const appeal = {
  ...openTask,
  id: 900,
  task_type: 'support' as const,
  service_id: 23,
  service_name: 'Работа личного кабинета',
  description: 'Не приходит код',
  new_messages_in_chat: 12,
};

/** It names no kinds and ignores the filter by kind, so the one list shows everything. */
export const PlainBackEnd: Story = {
  args: {
    replies: [
      refuse(calls.capabilities, 404),
      answer(
        calls.tasks,
        list(
          [...wireTasks, appeal].map((task) => ({ ...task, task_type: null, appointment_at: null, executor: null })),
        ),
      ),
    ],
  },
  play: shows(/Создана 09.03.2027/, appeal.description),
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

const star = (id: number) => screen.findByRole('button', { name: new RegExp(`^В избранном.*${id}`) });

export const Tiles: Story = {
  play: async ({ userEvent }) => {
    await screen.findByText('Завершена');
    await userEvent.click(screen.getByRole('radio', { name: 'Плитка' }));
    await expect(getComputedStyle(screen.getByRole('table')).display).toBe('block');
  },
};

const remembering = tasksSample.rememberingBackEnd([openTask]);

export const FavouriteAddedAndRemoved: Story = {
  args: { replies: remembering.replies },
  beforeEach: remembering.reset,
  play: async ({ userEvent }) => {
    await userEvent.click(await star(1042));
    await expect(await star(1042)).toHaveAttribute('aria-pressed', 'true');
    await userEvent.click(screen.getByRole('tab', { name: 'Избранные' }));
    await userEvent.click(await star(1042));
    await screen.findByText('В избранном пока пусто');
    await expect(screen.getByRole('tabpanel')).toHaveFocus();
  },
};

export const FavouriteNotSaved: Story = {
  args: { replies: [refuse(calls.setTaskFavorite, 500)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await star(1042));
    await screen.findAllByText(/Не удалось добавить в избранное/);
    await waitFor(async () => expect(await star(1042)).toHaveAttribute('aria-pressed', 'false'));
  },
};

const read = Array.from({ length: 6 }, (_, index) => ({ ...openTask, id: 1060 - index, new_messages_in_chat: 0 }));
const question = { ...openTask, id: 901, task_type: 'question' as const, new_messages_in_chat: 3 };

export const UnreadInEverySection: Story = {
  args: { replies: tasksSample.rememberingBackEnd([question, appeal, ...read, openTask]).replies },
  play: async () => {
    await screen.findByRole('link', { name: /^Консультация №.1042/ });
    await expect(screen.getByRole('link', { name: /^Вопросы по услугам/ })).toHaveTextContent('Новых сообщений: 3');
    const menu = within(screen.getByRole('navigation'));
    await expect(menu.getByRole('link', { name: /Консультации/ })).toHaveTextContent('Новых: 5');
    await expect(menu.getByRole('link', { name: /Поддержка.*Новых/ })).toHaveTextContent('9+');
  },
};

const onlyFirstPage = answer(calls.tasks, ({ range }) => {
  if (range?.[1] === 11) throw Response.json({}, { status: 500 });
  return list(read, 9);
});

export const MoreFailedToLoad: Story = {
  args: { replies: [onlyFirstPage] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Показать ещё' }));
    await shows(/Не удалось показать ещё/, 'Показано 6 из 9')();
    await expect(screen.getByRole('button', { name: 'Показать ещё' })).toHaveFocus();
  },
};
