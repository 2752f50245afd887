import { answer, calls, chat, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, type UserEventObject } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Consultation',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { message, openTask, LONG_TEXT } = sample;

async function write(user: UserEventObject, text: string) {
  await screen.findByText(/Какие лекарства/);
  await user.click(await screen.findByRole('textbox', { name: 'Сообщение' }));
  await user.paste(text);
  await user.click(screen.getByRole('button', { name: 'Отправить' }));
}

export const Full: Story = { tags: ['visual'], play: shows(/Какие лекарства/, 'В работе', 'Анна Демидова') };

export const Loading: Story = {
  args: { replies: [neverAnswer(calls.task), neverAnswer(chat.messages)] },
  play: shows(/Консультация №/),
};

export const Empty: Story = { args: { replies: [answer(chat.messages, [])] }, play: shows('Сообщений пока нет') };

export const ChatFailedToLoad: Story = {
  args: { replies: [refuse(chat.messages, 500)] },
  play: shows(/На сервере произошла ошибка/, 'В работе'),
};

export const NotFound: Story = { args: { replies: [refuse(calls.task, 404)] }, play: shows('Запись не найдена') };

let timesAsked = 0;

export const NotFoundStaysWhileAskedAgain: Story = {
  beforeEach: () => void (timesAsked = 0),
  args: {
    replies: [
      answer(calls.task, () => {
        const endless = new Response(new ReadableStream());
        throw ++timesAsked === 1 ? Response.json({}, { status: 404 }) : endless;
      }),
    ],
  },
  play: async () => {
    const refusal = await screen.findByText('Запись не найдена');
    window.dispatchEvent(new Event('visibilitychange'));
    await waitFor(() => expect(timesAsked).toBe(2));
    await expect(refusal).toBeInTheDocument();
  },
};

export const Closed: Story = { args: { path: '/lk/tasks/987' }, play: shows('Записаться снова') };

const question = {
  ...openTask,
  task_type: 'question' as const,
  task_status_id: 1,
  service_name: 'Вопрос по услугам',
  description: 'Входит ли в мою карту расшифровка анализов?',
  files: [{ id: 1, name: 'Направление.pdf', size: 86_016, src: '/files/1?signature=fixture' }],
  answer_type: 'phone' as const,
  call_phone: '79000000001',
  call_at: sample.moscow('2027-03-11 10:00'),
  appointment_at: null,
  executor: null,
  answers: [],
};

/** Opened at a consultation's address, it moves to its own section. */
export const Question: Story = {
  args: { replies: [answer(calls.task, question), answer(chat.messages, [])] },
  play: async () => {
    await shows('О вопросе', 'Новый', 'Ответ по телефону', 'Когда позвонить', 'Файлы', /7001-0000-0001/)();
    await expect(screen.getByRole('link', { name: /Направление/ })).toBeVisible();
    await expect(screen.getByRole('link', { name: 'Вопросы по услугам' })).toHaveAttribute(
      'href',
      '/lk/tasks/questions',
    );
  },
};

export const PlainBackEnd: Story = {
  args: {
    replies: [
      answer(calls.task, {
        ...openTask,
        appointment_at: null,
        executor: null,
        answers: [],
        card: null,
        card_client_id: 501,
      }),
    ],
  },
  play: shows(/Консультация №/, /Какие лекарства/, /тариф «Семейный»/),
};

export const LongText: Story = {
  args: {
    replies: [
      answer(calls.task, { ...openTask, description: LONG_TEXT }),
      answer(chat.messages, [message(1, 'client', '2027-03-10 11:00', `${LONG_TEXT}<b>Это не разметка</b>`)]),
    ],
  },
  play: shows(/<b>Это не разметка<\/b>/),
};

export const MessageSent: Story = {
  play: async ({ userEvent }) => {
    await write(userEvent, 'Только витамины');
    await screen.findByRole('img', { name: 'Отправлено' });
    await expect(screen.getByRole('textbox', { name: 'Сообщение' })).toHaveValue('');
  },
};

export const MessageFailed: Story = {
  args: { replies: [refuse(chat.sendMessage, 503)] },
  play: async ({ userEvent }) => {
    await write(userEvent, 'Только витамины');
    await shows(/Сообщение не дошло до сервера/, 'Только витамины', 'Повторить')();
  },
};

export const MessageTooLong: Story = {
  play: async ({ userEvent }) => {
    const text = 'Очень длинно. '.repeat(800);
    await write(userEvent, text);
    await screen.findByText(/Не больше 10.000.символов/);
    await expect(screen.getByRole('textbox', { name: 'Сообщение' })).toHaveValue(text);
  },
};
