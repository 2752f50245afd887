import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Appearance',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/profile/appearance' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const AsOnTheDevice: Story = { tags: ['visual'], play: shows('Крупный текст', 'Анна Демидова') };

export const DarkAndLargeByKeyboard: Story = {
  play: async ({ userEvent }) => {
    (await screen.findByRole('switch', { name: 'Крупный текст' })).focus();
    await userEvent.keyboard(' {Tab}{ArrowDown}{ArrowDown}');
    const { theme, textSize } = document.documentElement.dataset;
    await expect([theme, textSize]).toEqual(['dark', 'large']);
  },
};
