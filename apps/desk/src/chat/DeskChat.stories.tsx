import { answer, chat, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { screen } from 'storybook/test';
import { DeskAt, type Scene } from '../app/desk.fixtures.tsx';

export default {
  title: 'Screens/Desk chat',
  tags: ['!autodocs'],
  component: DeskAt,
  args: { path: '/tasks/1042' },
  parameters: { layout: 'fullscreen', controls: { disable: true } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const { message } = sample;

export const FilesChoicesAndPrompts: Story = {
  args: {
    replies: [
      answer(chat.messages, [
        {
          ...message(3, 'auto', '2027-03-10 11:40', 'Врач не смог до вас дозвониться.'),
          additionalPayload: '{"type":"missed_call","enabled":true}',
        },
        {
          ...message(2, 'admin', '2027-03-10 11:33', 'Когда давление выше всего?'),
          additionalPayload: '{"type":"select","values":["Утром","Вечером","Не знаю"]}',
        },
        {
          ...message(1, 'client', '2027-03-10 11:20', ''),
          files: [{ id: 9, name: 'Дневник давления.pdf', size: 86_000, src: '/files/9' }],
        },
      ]),
    ],
  },
  play: async () => {
    await screen.findByText(/Ждём ответа/);
    await screen.findByText(/Утром · Вечером/);
    await screen.findByRole('link', { name: 'Дневник давления.pdf' });
  },
};

export const QuestionWithRepeatedChoices: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Вопрос с вариантами ответа' }));
    await userEvent.type(await screen.findByRole('textbox', { name: 'Вопрос' }), 'Есть температура?');
    await userEvent.type(screen.getByRole('textbox', { name: 'Варианты' }), 'Да{Enter}Да');
    await userEvent.click(screen.getByRole('button', { name: 'Задать вопрос' }));
    await screen.findAllByText(/Варианты повторяются/);
  },
};
