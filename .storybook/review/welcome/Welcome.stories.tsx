import type { Meta, StoryObj } from '@storybook/react-vite';
import { Welcome as WelcomePage } from './Welcome.tsx';

export default { title: 'Welcome', tags: ['!autodocs'] } satisfies Meta;

export const Welcome: StoryObj = {
  parameters: { layout: 'fullscreen', chromatic: { disableSnapshot: true } },
  render: () => <WelcomePage />,
};
