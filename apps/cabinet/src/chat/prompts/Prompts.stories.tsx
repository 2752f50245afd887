import { answer, calls, chat, dropConnection, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../../app/cabinet.fixtures.tsx';
import { confirmTime, press, taskIs } from '../../reschedule/changes.fixtures.ts';

export default {
  title: 'Screens/Chat prompts',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const TEXTS = {
  missed_call: 'Врачу не удалось до вас дозвониться.',
  select_timeslot: 'Врач предлагает выбрать время консультации.',
  client_care: 'Вам предлагают записаться на консультацию.',
};

/** The prompt is not the last message, since it has to stay usable until it is answered. */
function asked(type: keyof typeof TEXTS, replies: Scene['replies'] = [], enabled = true) {
  const prompt = sample.message(1, 'auto', '2027-03-10 11:32', TEXTS[type]);
  const messages = [
    sample.message(2, 'client', '2027-03-10 11:50', 'Простите, только сейчас увидела.'),
    { ...prompt, additionalPayload: JSON.stringify({ type, enabled }) },
  ];
  const task = taskIs({ task_status_id: 2, appointment_at: sample.openTask.appointment_at });
  return { replies: [...replies, answer(chat.messages, messages), task] };
}

const withoutButtons: Story['play'] = async () => {
  await shows('Ответ больше не требуется')();
  await expect(screen.queryByRole('button', { name: 'Да' })).toBeNull();
};

export const MissedCall: Story = {
  tags: ['visual'],
  args: asked('missed_call'),
  play: shows('Назначить другое время?'),
};

export const MissedCallRescheduled: Story = {
  args: asked('missed_call'),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Да');
    await confirmTime(userEvent);
    await shows(/Назначено на 10.марта, 17:30/)();
  },
};

export const MissedCallAsksBeforeCancelling: Story = {
  args: asked('missed_call'),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Нет');
    await shows(/отменится вся консультация/)();
  },
};

export const MissedCallDeclined: Story = {
  args: asked('missed_call'),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Нет');
    await press(userEvent, 'Да, отменить');
    await shows('Вы отказались от нового звонка')();
  },
};

export const AlreadyAnswered: Story = { args: asked('missed_call', [], false), play: withoutButtons };

export const ConsultationHasEnded: Story = {
  args: asked('missed_call', [taskIs({ task_status_id: 5 })]),
  play: withoutButtons,
};

export const TimeslotTaken: Story = {
  args: asked('select_timeslot', [refuse(calls.setDatetime, 409)]),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Выбрать дату и время');
    await confirmTime(userEvent);
    await shows('Это время уже заняли', 'Павел Громов')();
  },
};

export const TimeslotRefused: Story = {
  args: asked('select_timeslot', [refuse(calls.setDatetime, 400, { message: 'Консультация завершена.' })]),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Выбрать дату и время');
    await confirmTime(userEvent);
    await shows('Консультация завершена.', 'Выбрать дату и время')();
  },
};

export const ClientCareLeadsToBooking: Story = {
  args: asked('client_care', [taskIs({ task_status_id: 5 })]),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Да');
    await expect(await screen.findByRole('radio', { name: /^Терапевт/ })).toBeChecked();
  },
};

export const ClientCareDeclined: Story = {
  args: asked('client_care'),
  play: async ({ userEvent }) => {
    await press(userEvent, 'Нет');
    await shows('Вы ответили: нет')();
  },
};

export const ClientCareAnswerLost: Story = {
  args: asked('client_care', [dropConnection(calls.clientCare), taskIs({ task_type: 'question' })]),
  play: async ({ userEvent }) => {
    await shows('О вопросе')();
    await press(userEvent, 'Нет');
    await screen.findByRole('alert');
    await shows('Сначала задать вопрос')();
    await expect(screen.getByRole('button', { name: 'Да' })).toBeEnabled();
  },
};
