import type { Meta, StoryObj } from '@storybook/react-vite';
import { screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';

export default {
  title: 'Screens/Support',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: '/lk/support' },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

export const Full: Story = { play: shows('Круглосуточная линия', '5070') };

export const NoContactsConfigured: Story = {
  args: { config: { contacts: {} } },
  play: shows('Телефон поддержки не указан'),
};
