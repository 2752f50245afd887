import { answer, calls, dropConnection, neverAnswer, refuse } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { StrictMode } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Sign-in by link',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/temptoken/q7Zk3vJx0bN5', session: 'visitor' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const expired = refuse(calls.loginByTemporaryToken, 401);
const exchange = fn(() => ({ token: 'linked-token' }));
const counted = answer(calls.loginByTemporaryToken, exchange);
const button = (name: string) => screen.findByRole('button', { name });
const cabinet = () => screen.findByRole('heading', { level: 1, name: 'Консультации' });

export const Checking: Story = {
  args: { replies: [neverAnswer(calls.loginByTemporaryToken)] },
  play: shows('Проверяем ссылку'),
};

export const ExchangedOnceUnderStrictMode: Story = {
  args: { replies: [counted] },
  decorators: [(story) => <StrictMode>{story()}</StrictMode>],
  beforeEach: () => void exchange.mockClear(),
  play: async () => {
    await screen.findByRole('dialog', { name: /Добро пожаловать, Анна/ });
    await expect(exchange.mock.calls).toEqual([[{ token: 'q7Zk3vJx0bN5' }]]);
  },
};

export const Expired: Story = {
  args: { replies: [expired] },
  play: shows('Ссылка для входа устарела или уже использована.', 'Войти по телефону'),
};

export const NoConnection: Story = {
  args: { replies: [dropConnection(calls.loginByTemporaryToken)] },
  play: shows(/Не удалось связаться с сервером/, 'Повторить'),
};

export const AnotherCabinetIsOpen: Story = {
  tags: ['visual'],
  args: { session: 'signedIn', replies: [counted] },
  beforeEach: () => void exchange.mockClear(),
  play: async () => {
    await button('Войти по ссылке');
    await expect(exchange).not.toHaveBeenCalled();
  },
};

export const DeadLinkSignsNobodyOut: Story = {
  args: { session: 'signedIn', replies: [expired] },
  play: async ({ userEvent }) => {
    await userEvent.click(await button('Войти по ссылке'));
    await screen.findByText('Ссылка не действует');
    await userEvent.click(await button('Остаться в открытом кабинете'));
    await cabinet();
  },
};
