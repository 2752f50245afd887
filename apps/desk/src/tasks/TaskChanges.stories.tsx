import { answer, calls, chat, refuse, sample } from '@medcabinet/api/fixtures';
import { taskStatusLooks } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within, type UserEventObject } from 'storybook/test';
import { DeskAt, type Scene } from '../app/desk.fixtures.tsx';

const task = { ...sample.openTask, medical_area_id: 1, patient: sample.patient };

const taskIs = (changes: object = {}) => answer(calls.deskTask, { ...task, ...changes });

export default {
  title: 'Screens/Desk changes',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/tasks/1042', replies: [taskIs()] },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const ENDED = 'Консультация завершена, менять уже нечего.';

/** A narrow screen folds the request away, with its buttons. */
async function press(user: UserEventObject, name: string | RegExp) {
  await screen.findByText('Суть запроса');
  const toggle = screen.queryByRole('button', { name: 'Запрос пациента', expanded: false });
  if (toggle) await user.click(toggle);
  await user.click(await screen.findByRole('button', { name }));
}

async function choose(user: UserEventObject, menu: string, item: string | RegExp) {
  await press(user, menu);
  await user.click(await screen.findByRole('menuitem', { name: item }));
}

const prompt = (id: number, text: string, type: string, enabled: boolean) => ({
  ...sample.message(id, 'auto', '2027-03-10 11:32', text),
  additionalPayload: JSON.stringify({ type, enabled }),
});

export const PromptSent: Story = {
  args: {
    replies: [
      taskIs(),
      answer(chat.messages, [
        prompt(2, 'Врач предлагает выбрать время консультации.', 'select_timeslot', true),
        prompt(1, 'Врачу не удалось до вас дозвониться.', 'missed_call', false),
      ]),
    ],
  },
  play: async ({ userEvent }) => {
    await choose(userEvent, 'Предложить пациенту', 'Выбрать время');
    await screen.findByText('Предложение отправлено в чат');
    await screen.findByText(/Ждём ответа/);
  },
};

export const PromptRefused: Story = {
  args: { replies: [taskIs(), refuse(calls.deskSendPrompt, 400, { message: ENDED })] },
  play: async ({ userEvent }) => {
    await choose(userEvent, 'Предложить пациенту', /^Перезвонить/);
    await screen.findByText(ENDED);
  },
};

export const QuestionHasNoTimeToChoose: Story = {
  args: { replies: [taskIs({ task_type: 'question', appointment_at: null })] },
  play: async ({ userEvent }) => {
    await press(userEvent, 'Предложить пациенту');
    await expect(await screen.findByRole('menuitem')).toHaveTextContent('Записаться на консультацию');
  },
};

export const StatusRefused: Story = {
  args: { replies: [taskIs(), refuse(calls.deskSetStatus, 400, { message: ENDED })] },
  play: async ({ userEvent }) => {
    await press(userEvent, /Статус/);
    await userEvent.click(await screen.findByRole('option', { name: taskStatusLooks.info.label }));
    await screen.findByText(ENDED);
    await expect(await screen.findByRole('button', { name: /Статус/ })).toHaveTextContent('В работе');
  },
};

export const ConclusionOutlivesALookAtTheQueue: Story = {
  args: { replies: [taskIs(), answer(calls.deskTasks, sample.list([task]))] },
  play: async ({ userEvent }) => {
    await press(userEvent, 'Завершить консультацию');
    await userEvent.click(await screen.findByLabelText('Заключение'));
    await userEvent.paste(sample.LONG_TEXT);
    await userEvent.click(screen.getByRole('button', { name: 'Вернуться в чат' }));
    await userEvent.click(await within(await screen.findByRole('main')).findByRole('link', { name: 'Очередь' }));
    await screen.findByText('Открытые');
    await userEvent.click(await screen.findByRole('link', { name: /Демидова/ }));
    await press(userEvent, 'Завершить консультацию');
    await expect(await screen.findByLabelText('Заключение')).toHaveValue(sample.LONG_TEXT);
  },
};

export const NoShow: Story = {
  play: async ({ userEvent }) => {
    await choose(userEvent, 'Отменить консультацию', 'Врач не вышел на связь');
    await screen.findByText(/извинения за неявку врача.*вернётся на карту/);
  },
};

export const NoShowBeforeTheAppointment: Story = {
  args: { replies: [taskIs({ appointment_at: sample.moscow('2027-03-12 18:00') })] },
  play: async ({ userEvent }) => {
    await press(userEvent, 'Отменить консультацию');
    await expect(await screen.findByRole('menuitem', { name: /не вышел/ })).toHaveAttribute('aria-disabled', 'true');
  },
};

export const CancellingFailed: Story = {
  args: { replies: [taskIs(), refuse(calls.deskCancelTask, 503)] },
  play: async ({ userEvent }) => {
    await choose(userEvent, 'Отменить консультацию', 'По просьбе пациента');
    await userEvent.click(await screen.findByRole('button', { name: 'Да, отменить' }));
    await screen.findByText(/Сервис временно недоступен/);
  },
};
