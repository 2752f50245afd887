import { answer, calls, dropConnection, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { confirmTime, press, taskIs } from './changes.fixtures.ts';

export default {
  title: 'Screens/Reschedule',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042/reschedule' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

type Replies = NonNullable<Scene['replies']>;

const opened = (replies: Replies, ...texts: (string | RegExp)[]): Story => ({
  args: { replies: [...replies, taskIs()] },
  play: shows(...texts),
});

const confirmed = (replies: Replies, ...texts: (string | RegExp)[]): Story => ({
  ...opened(replies),
  play: async ({ userEvent }) => {
    await confirmTime(userEvent);
    await shows(...texts)();
  },
});

export const Full: Story = { ...opened([], /Вы записаны на 12.марта, 18:00/, 'Павел Громов'), tags: ['visual'] };

export const Loading = opened([neverAnswer(calls.canRescheduleTask)], 'Проверяем, можно ли перенести');

export const NoFreeDays = opened([answer(calls.taskDates, sample.list([]))], 'Нет доступных дат');

export const DayIsFull = opened([answer(calls.taskSlots, sample.list([]))], /Доступных интервалов нет/);

export const NotFound = opened([refuse(calls.task, 404)], 'Запись не найдена', 'К консультациям');

export const SilenceIsNotARefusal = opened(
  [refuse(calls.canRescheduleTask, 500)],
  'Не удалось узнать, можно ли перенести',
  'Повторить',
);

export const Refused = opened(
  [
    answer(calls.canRescheduleTask, {
      can_reschedule: false,
      reason: 'Консультация уже началась. Попросите врача в чате предложить другое время.',
    }),
    taskIs({ service_name: 'Гастроэнтеролог: повторная консультация по результатам эзофагогастродуоденоскопии' }),
  ],
  'Перенести не получится',
  /уже началась/,
  /12.марта, 18:00/,
);

export const NoTimeChosen: Story = {
  ...opened([]),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Подтвердить');
    await shows('Сначала выберите время')();
  },
};

export const MovedInVladivostok: Story = {
  args: { replies: [taskIs()] },
  globals: { timeZone: 'Asia/Vladivostok' },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('radio', { name: /00:30/ }));
    await press(userEvent, 'Подтвердить');
    await shows(
      'Консультация перенесена',
      /11.марта, 00:30.*10.марта, 17:30/,
      'Елена Орлова',
      'Добавить в календарь',
    )();
  },
};

export const SlotTaken: Story = {
  args: { replies: [refuse(calls.setDatetime, 409), taskIs()] },
  play: async ({ userEvent }) => {
    await confirmTime(userEvent);
    await shows('Это время уже заняли')();
    await expect(await screen.findByRole('radio', { name: /17:30/ })).not.toBeChecked();
  },
};

export const RefusedAtTheLastMoment = confirmed(
  [refuse(calls.setDatetime, 400, { message: 'Консультация отменена.' })],
  'Перенести не получится',
  'Консультация отменена.',
);

export const RequestLost = confirmed([dropConnection(calls.setDatetime)], 'Новое время не сохранилось');
