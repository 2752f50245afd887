import type { Meta, StoryObj } from '@storybook/react-vite';
import { createFailure } from '@medcabinet/domain';
import { screen } from 'storybook/test';
import { screenStories, shows, type Scene } from './cabinet.fixtures.tsx';
import { OutageScreen } from './OutageScreen.tsx';

export default {
  title: 'Screens/Entry and outages',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const SignIn: Story = { args: { session: 'visitor' }, play: shows('Продолжить по СМС') };

export const OperatorsBrand: Story = {
  args: { session: 'visitor', config: { brand: { name: 'Клиника «Берёзка»', color: '#2F5FD0' } } },
  play: shows('Клиника «Берёзка»'),
};

export const SignOut: Story = {
  args: { path: '/lk/profile' },
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Выйти из кабинета' }));
    await screen.findByRole('heading', { name: 'Вход/Регистрация' });
  },
};

export const UnknownAddress: Story = { args: { path: '/nowhere' }, play: shows('Ничего не найдено') };

export const UnknownPageOfTheCabinet: Story = { args: { path: '/lk/nowhere' }, play: shows('Ошибка 404') };

export const Outage: Story = {
  render: () => <OutageScreen failure={createFailure('unavailable')} />,
  play: shows(/Сервис временно недоступен/, '112'),
};
