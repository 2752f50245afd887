import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { ViewToggle } from './ViewToggle.tsx';

const meta = {
  title: 'Primitives/Navigation/ViewToggle',
  component: ViewToggle,
  args: { value: 'list', onChange: fn() },
  parameters: {
    guide: {
      use: 'Beside a DataTable, to choose between its list and tile views. It hides itself on a phone, where both are cards.',
      keyboard: { 'Left, Right': 'Choose the view.' },
      accessibility: ['It is a radio group whose icons are named «Список» and «Плитка».'],
    },
  },
} satisfies Meta<typeof ViewToggle>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ToTiles: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: 'Плитка' }));
    await expect(args.onChange).toHaveBeenCalledWith('tiles');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Inline gap={4}>
      <ViewToggle {...args} />
      <ViewToggle {...args} value="tiles" />
    </Inline>
  ),
};
