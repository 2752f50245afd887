import type { Meta, StoryObj } from '@storybook/react-vite';
import MockDate from 'mockdate';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

const maintenance = {
  announceFrom: '2025-04-21T00:00:00+03:00',
  start: '2025-04-24T00:00:00+03:00',
  end: '2025-04-24T06:00:00+03:00',
};

export default {
  title: 'Screens/Maintenance',
  tags: ['!autodocs'],
  ...screenStories,
  args: { config: { maintenance } },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Announced: Story = {
  args: { path: '/auth', session: 'visitor' },
  beforeEach: () => MockDate.set('2025-04-23T18:00:00+03:00'),
  play: shows(/24\sапреля с 00:00 до 06:00\sМСК/, 'Продолжить по СМС'),
};

export const UnderWay: Story = {
  tags: ['visual'],
  args: { path: '/lk/support' },
  beforeEach: () => MockDate.set('2025-04-24T03:00:00+03:00'),
  play: shows('Ведутся технические работы', 'Анна Демидова'),
};

export const Closed: Story = {
  args: UnderWay.args,
  beforeEach: UnderWay.beforeEach,
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Скрыть сообщение' }));
    await userEvent.click(screen.getByRole('link', { name: 'Карты' }));
    await screen.findByRole('heading', { level: 1, name: 'Карты' });
    await expect(screen.queryByText('Ведутся технические работы')).toBeNull();
  },
};
