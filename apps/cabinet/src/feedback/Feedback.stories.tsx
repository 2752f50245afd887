import { calls, refuse, sample, tasksSample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, type UserEventObject } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const ended = { ...sample.openTask, task_status_id: 5, new_messages_in_chat: 0 };

const { replies, reset } = tasksSample.rememberingBackEnd([
  ended,
  { ...ended, id: 1, rating: { rating: 2 } },
  {
    ...ended,
    id: 2,
    task_type: 'support',
    rating: { rating: 5 },
    thank_text: sample.LONG_TEXT,
    pretension_text: '<b>Долго</b>',
  },
]);

export default {
  title: 'Screens/Feedback',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/1042', replies },
  beforeEach: reset,
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const press = async (user: UserEventObject, name: string) => user.click(await screen.findByRole('button', { name }));

async function send(user: UserEventObject, action: string, text: string) {
  await press(user, action);
  await user.click(await screen.findByRole('textbox'));
  await user.paste(text);
  await press(user, 'Отправить');
}

export const NotRated: Story = {
  tags: ['visual'],
  play: shows('Как прошла консультация?', /Какие лекарства/, 'Анна Демидова'),
};

export const FirstRating: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByLabelText('4 из 5'));
    await screen.findByRole('alertdialog', { name: 'Оценить консультацию?' });
    await press(userEvent, 'Отправить');
    await shows('Оценка сохранена', /Рады, что смогли помочь/)();
    // The notice keeps off the chat's foot, with its emergency numbers.
    await expect(screen.getByText('Оценка сохранена').getBoundingClientRect().bottom).toBeLessThan(innerHeight / 2);
  },
};

export const ChangeOfLowRatingDeclined: Story = {
  args: { path: '/lk/tasks/1' },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByLabelText('5 из 5'));
    await screen.findByRole('alertdialog', { name: 'Вы хотите изменить оценку консультации?' });
    await press(userEvent, 'Отмена');
    await waitFor(() => expect(screen.getByLabelText('2 из 5')).toBeChecked());
    const [leading] = await screen.findAllByRole('button', { name: /Поблагодарить|Написать претензию/ });
    await expect(leading).toHaveTextContent('Написать претензию');
  },
};

export const RatingFailed: Story = {
  args: { replies: [refuse(calls.setRating, 500), ...replies] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByLabelText('3 из 5'));
    await press(userEvent, 'Отправить');
    await shows(/На сервере произошла ошибка/)();
  },
};

export const ClaimSent: Story = {
  play: async ({ userEvent }) => {
    await send(userEvent, 'Написать претензию', 'Долго ждала ответа');
    await shows('Претензия отправлена', 'Ваша претензия', 'Долго ждала ответа')();
  },
};

export const BlankThanks: Story = {
  play: async ({ userEvent }) => {
    await send(userEvent, 'Поблагодарить', '   ');
    await shows('Обязательно для заполнения')();
  },
};

export const ThanksFailed: Story = {
  args: { replies: [refuse(calls.createThanks, 500), ...replies] },
  play: async ({ userEvent }) => {
    await send(userEvent, 'Поблагодарить', 'Спасибо за заботу');
    await shows(/На сервере произошла ошибка/)();
    await expect(screen.getByRole('textbox')).toHaveValue('Спасибо за заботу');
  },
};

export const AppealWithLongTexts: Story = {
  args: { path: '/lk/support/2' },
  play: shows('Помогла ли вам поддержка?', '<b>Долго</b>', 'Завершено', 'Новое обращение'),
};
