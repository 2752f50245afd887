import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { DeskAt, shows, type Scene } from './desk.fixtures.tsx';

export default {
  title: 'Screens/Desk',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/' },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const scene = (args: Partial<Scene>, shown: string | RegExp): Story => ({
  args,
  play: shows(shown),
});

const TASK = '/tasks/1042';
const longTask = { ...sample.openTask, description: sample.LONG_TEXT, patient: sample.patient };

export const SignIn = scene({ session: 'visitor' }, 'Вход для сотрудников');

export const WrongPassword: Story = {
  args: { session: 'visitor', replies: [refuse(calls.deskSignIn, 401)] },
  play: async ({ userEvent }) => {
    await userEvent.type(screen.getByLabelText('Электронная почта'), 'doctor@example.org');
    await userEvent.type(screen.getByLabelText('Пароль'), 'mistyped{Enter}');
    await screen.findByText('Неверный логин или пароль');
  },
};

export const Queue = scene({}, /давление выше 140/);
export const QueueLoading = scene({ replies: [neverAnswer(calls.deskTasks)] }, 'Открытые');
export const QueueEmpty = scene({ replies: [answer(calls.deskTasks, sample.list([]))] }, 'Записей нет');
export const QueueFailed = scene({ replies: [refuse(calls.deskTasks, 500)] }, 'Повторить');

export const Consultation = scene({ path: TASK }, /Какие лекарства/);
export const ConsultationLoading = scene({ path: TASK, replies: [neverAnswer(calls.deskTask)] }, /Консультация №/);
export const ConsultationNotFound = scene({ path: TASK, replies: [refuse(calls.deskTask, 404)] }, 'Запись не найдена');
export const ConsultationWithLongText = scene(
  { path: TASK, replies: [answer(calls.deskTask, longTask)] },
  /Какие лекарства/,
);
export const ConsultationClosed = scene({ path: '/tasks/987' }, 'Чат закрыт.');

export const ClosingFailed: Story = {
  args: { path: TASK, replies: [refuse(calls.deskCloseTask, 503)] },
  globals: { viewport: { value: 'desktop' } },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Завершить консультацию' }));
    await userEvent.type(await screen.findByLabelText('Заключение'), 'Ведите дневник');
    await userEvent.click(screen.getByRole('button', { name: 'Завершить' }));
    await screen.findByText(/Сервис временно недоступен/);
    await expect(screen.getByLabelText('Заключение')).toHaveValue('Ведите дневник');
  },
};
