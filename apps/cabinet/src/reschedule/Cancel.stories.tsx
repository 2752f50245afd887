import { calls, dropConnection, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import { changeRefusals } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, type UserEventObject } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { press, taskIs } from './changes.fixtures.ts';

export default {
  title: 'Screens/Cancel',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042', replies: [taskIs()] },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

/** A narrow screen folds the details away. */
async function showDetails(user: UserEventObject) {
  await screen.findByText('Суть запроса');
  const toggle = screen.queryByRole('button', { name: /^О (консультации|вопросе)/, expanded: false });
  if (toggle) await user.click(toggle);
}

async function askToCancel(user: UserEventObject) {
  await showDetails(user);
  await press(user, /^Отменить/);
}

const confirmed = (replies: NonNullable<Scene['replies']>, ...texts: (string | RegExp)[]): Story => ({
  args: { replies: [...replies, taskIs()] },
  play: async ({ userEvent }) => {
    await askToCancel(userEvent);
    await press(userEvent, 'Да, отменить');
    await shows(...texts)();
  },
});

const explained = (changes: object, note: string, offersCancel = false): Story => ({
  args: { replies: [taskIs(changes)] },
  play: async ({ userEvent }) => {
    await showDetails(userEvent);
    await shows(note)();
    await expect(screen.queryByRole('link', { name: 'Перенести' })).toBeNull();
    await expect(screen.queryAllByRole('button', { name: /^Отменить/ })).toHaveLength(Number(offersCancel));
  },
});

export const Asking: Story = {
  play: async ({ userEvent }) => {
    await askToCancel(userEvent);
    await shows('Отменить консультацию?', /Запись на 12.марта, 18:00/)();
    await waitFor(() => expect(screen.getByRole('button', { name: 'Оставить запись' })).toHaveFocus());
  },
};

export const Waiting = confirmed([neverAnswer(calls.cancelTask)], 'Отменить консультацию?');

export const Cancelled = confirmed([], 'Консультация отменена');

export const QuestionCancelled = confirmed([taskIs({ task_type: 'question', task_status_id: 3 })], 'Вопрос отменён');

export const DoctorHasAnswered = confirmed(
  [refuse(calls.cancelTask, 400, { message: changeRefusals.answered })],
  'Отменить не получилось',
  changeRefusals.answered,
);

export const RequestLost = confirmed([dropConnection(calls.cancelTask)], /Отмена не подтверждена/, 'Да, отменить');

export const DoctorAwaitsInformation = explained({ task_status_id: 3 }, changeRefusals.awaitsInfo);

export const UnknownStatus = explained({ task_status_id: 99 }, changeRefusals.unknownStatus);

export const FixedTime = explained({ can_reschedule: false }, changeRefusals.fixedTime, true);
