import { answer, calls, neverAnswer, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Booking',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/tasks/get' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = { play: shows('Семейный', 'Терапевт') };

export const Loading: Story = { args: { replies: [neverAnswer(calls.cards)] }, play: shows('Загрузка') };

export const Empty: Story = {
  args: { replies: [answer(calls.cards, sample.list([]))] },
  play: shows('Нет действующей карты'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.cards, 500)] }, play: shows('Повторить') };

/** The route with its real services, where the stories under Flows settle each service by hand. */
export const BookedWithTheCardInTheLink: Story = {
  args: { path: '/lk/tasks/get?cardClientId=501' },
  play: async ({ userEvent }) => {
    const click = async (role: string, name: string | RegExp) =>
      userEvent.click(await screen.findByRole(role, { name }));
    await click('radio', /^Терапевт/);
    await click('button', 'Далее');
    await userEvent.type(await screen.findByLabelText(/Что вас беспокоит/), 'Кашель');
    await click('button', 'Далее');
    await click('radio', /17:30/);
    await expect(screen.queryByRole('button', { name: /враче/ })).toBeNull();
    await click('button', 'Подтвердить');
    await click('button', 'Получить консультацию');
    await shows('Вы записаны', /^Семейный/)();
  },
};

export const ServiceInTheLink: Story = {
  args: { path: '/lk/tasks/get?cardClientId=501&serviceId=101' },
  play: async () => {
    await expect(await screen.findByRole('radio', { name: /^Терапевт/ })).toBeChecked();
  },
};

export const FamilyListFailsAndTheHolderStillBooks: Story = {
  args: { replies: [refuse(calls.additionalClients, 404)] },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('radio', { name: /^Терапевт/ }));
    await userEvent.click(screen.getByRole('button', { name: 'Далее' }));
    await shows('Опишите проблему')();
  },
};
