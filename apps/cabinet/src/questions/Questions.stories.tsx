import { answer, calls, dropConnection, neverAnswer, questionsSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, type UserEventObject } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Questions',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/questions/ask' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { list } = sample;
const { question } = questionsSample;
const LIST = '/lk/tasks/questions';
const TEXT = 'Входит ли педиатр?';

const questionField = () => screen.findByRole('textbox', { name: /^Ваш вопрос/ });
const sendButton = () => screen.findByRole('button', { name: 'Отправить' });
const openTimes = async (user: UserEventObject) => user.click(await screen.findByRole('button', { name: /^Когда/ }));

async function fillAndSend(user: UserEventObject) {
  await user.click(await questionField());
  await user.paste(TEXT);
  await openTimes(user);
  await user.click(await screen.findByRole('radio', { name: /18:00/ }));
  await user.click(screen.getByRole('button', { name: 'Подтвердить' }));
  await user.click(await sendButton());
}

const answered = { ...question, id: 1012, task_status_id: 5, description: sample.LONG_TEXT };

export const List: Story = {
  args: { path: LIST, replies: [answer(calls.tasks, list([question, answered]))] },
  play: shows(/приём педиатра для внука/, 'Задать вопрос'),
};

export const ListEmpty: Story = {
  args: { path: LIST, replies: [answer(calls.tasks, list([]))] },
  play: shows(/Вопросов пока нет/),
};

export const AnswerByPhone: Story = {
  tags: ['visual'],
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('radio', { name: /^По телефону \+7.900.000-0001/ }));
    await screen.findByRole('button', { name: /^Когда позвонить/ });
  },
};

export const CardsLoading: Story = { args: { replies: [neverAnswer(calls.cards)] }, play: shows('Задать вопрос') };

export const CardsFailed: Story = { args: { replies: [refuse(calls.cards, 500)] }, play: shows('Повторить') };

export const NoCard: Story = {
  args: { replies: [answer(calls.cards, list([]))] },
  play: async () => {
    const link = await screen.findByRole('link', { name: 'Написать в поддержку' });
    await expect(link).toHaveAttribute('href', '/lk/support/create-appeal');
  },
};

export const SpacesDoNotCount: Story = {
  play: async ({ userEvent }) => {
    await userEvent.type(await questionField(), ' да ');
    await userEvent.click(await sendButton());
    await shows(/Не меньше 3.символов/, /Выберите день и время/)();
  },
};

export const TimeInVladivostok: Story = {
  tags: ['visual'],
  globals: { timeZone: 'Asia/Vladivostok' },
  play: async ({ userEvent }) => {
    await openTimes(userEvent);
    await userEvent.click(await screen.findByRole('radio', { name: /01:00.*18:00/ }));
    await screen.findByText(/11.марта, 01:00 по вашему времени \(10.марта, 18:00.МСК\)/);
  },
};

export const NoTimeThatDay: Story = {
  args: { replies: [answer(calls.questionTimes, list([{ id: 1, name: '18:00', enabled: false }]))] },
  play: async ({ userEvent }) => {
    await openTimes(userEvent);
    await userEvent.click(await screen.findByRole('button', { name: /Посмотреть 11.марта/ }));
    await expect(screen.getByRole('radio', { name: /^11.марта/ })).toBeChecked();
  },
};

export const TimesFailed: Story = {
  args: { replies: [refuse(calls.questionTimes, 500)] },
  play: async ({ userEvent }) => {
    await openTimes(userEvent);
    await screen.findByRole('button', { name: 'Повторить' });
  },
};

export const TimeHasPassed: Story = {
  args: { replies: [refuse(calls.askQuestion, 422, { errors: { datetime: ['Это время уже недоступно'] } })] },
  play: async ({ userEvent }) => {
    await fillAndSend(userEvent);
    await screen.findByText('Это время уже недоступно');
    await waitFor(() => expect(screen.getByRole('button', { name: /^Когда/ })).toHaveFocus());
  },
};

export const ReplyLost: Story = {
  args: { replies: [dropConnection(calls.askQuestion)] },
  play: async ({ userEvent }) => {
    await fillAndSend(userEvent);
    await screen.findByText(/повтора не будет/);
    await expect(await questionField()).toHaveValue(TEXT);
  },
};

/** The client-care answer fails here, and the question opens all the same. */
export const SentFromClientCare: Story = {
  args: {
    path: `${LIST}/ask?relatedTaskId=1012&isClientCare=1`,
    replies: [answer(calls.task, question), refuse(calls.clientCare, 500)],
  },
  play: async ({ userEvent }) => {
    await fillAndSend(userEvent);
    await screen.findByRole('log', { name: 'Переписка' });
  },
};
