import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Link } from '../../actions/Link/Link.tsx';
import { VisuallyHidden } from './VisuallyHidden.tsx';

const meta = {
  title: 'Primitives/Display/VisuallyHidden',
  component: VisuallyHidden,
  args: { children: ' консультацию № 1042' },
  parameters: {
    guide: {
      use: 'For words that only a screen reader needs: a fuller name, a heading, an announcement.',
      accessibility: ['Its text is read but takes no room. Put nothing focusable in it.'],
    },
  },
} satisfies Meta<typeof VisuallyHidden>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FullerLinkName: Story = {
  render: (args) => (
    <Link href="/tasks/1042">
      Открыть
      <VisuallyHidden {...args} />
    </Link>
  ),
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link')).toHaveAccessibleName('Открыть консультацию № 1042');
  },
};
