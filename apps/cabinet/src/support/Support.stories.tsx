import { answer, calls, questionsSample, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const { list } = sample;
const { appeal } = questionsSample;
const FORM = '/lk/support/create-appeal';

export default {
  title: 'Screens/Support',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/support', replies: [answer(calls.tasks, list([appeal])), answer(calls.task, appeal)] },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = {
  tags: ['visual'],
  play: shows(/Не открывается заключение/, 'Круглосуточная линия', '5070'),
};

export const EmptyWithNoContactsConfigured: Story = {
  args: { config: { contacts: {} }, replies: [answer(calls.tasks, list([]))] },
  play: async () => {
    await screen.findByText(/Обращений пока нет/);
    await expect(screen.queryByText('Круглосуточная линия')).toBeNull();
  },
};

export const PhonesOutliveAServerFault: Story = {
  args: { replies: [refuse(calls.tasks, 500)] },
  play: shows('Повторить', 'Круглосуточная линия'),
};

export const AboutTheSection: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'О разделе' }));
    await screen.findByText(/в течение суток: в чате обращения/);
  },
};

export const NewAppeal: Story = {
  args: { path: FORM },
  play: async ({ userEvent }) => {
    await expect(await screen.findByLabelText(/^Версия приложения/)).toHaveValue('Сайт 1.0.0');
    await userEvent.click(screen.getByRole('button', { name: /Работа личного кабинета/ }));
    await userEvent.click(await screen.findByRole('option', { name: 'Педиатр' }));
    await screen.findByRole('button', { name: /Педиатр/ });
  },
};

export const SentByKeyboardWhileCardsFail: Story = {
  args: { path: FORM, replies: [refuse(calls.cards, 500), answer(calls.task, appeal)] },
  play: async ({ userEvent }) => {
    (await screen.findByRole('textbox', { name: /^Опишите проблему/ })).focus();
    await userEvent.keyboard('Не открывается{Tab}');
    const send = screen.getByRole('button', { name: 'Отправить' });
    for (let presses = 0; presses < 10 && document.activeElement !== send; presses += 1) await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await screen.findByRole('log', { name: 'Переписка' });
  },
};
