import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Rating } from './Rating.tsx';

const meta = {
  title: 'Primitives/Display/Rating',
  component: Rating,
  args: { label: 'Оценка консультации', value: null, onChange: fn() },
  parameters: {
    guide: {
      use: 'To ask for, or show, a score from one to five.',
      keyboard: { 'Left, Right': 'Move between hearts.', 'Enter, Space': 'Gives the score.' },
      accessibility: [
        'Editable, it is a radio group of «1 из 5» to «5 из 5»; read-only, one image that says the score.',
        'Arrow keys move without choosing, so a confirmation does not open half-way.',
        'Given hearts are filled, not just coloured.',
      ],
    },
  },
} satisfies Meta<typeof Rating>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NotRatedYet: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}{ArrowRight}');
    await expect(args.onChange).not.toHaveBeenCalled();
    await userEvent.keyboard('{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith(3);
    await userEvent.click(canvas.getByRole('radio', { name: '5 из 5' }));
    await expect(args.onChange).toHaveBeenLastCalledWith(5);
  },
};

export const Rated: Story = {
  args: { value: 4 },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('radio', { checked: true })).toHaveAccessibleName('4 из 5');
  },
};

export const ReadOnly: Story = {
  args: { value: 4, onChange: undefined },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img')).toHaveAccessibleName('Оценка консультации: 4 из 5');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={2}>
      <Rating {...args} />
      <Rating {...args} value={4} />
      <Rating {...args} value={2} isDisabled />
      <Rating value={3} />
    </Stack>
  ),
};
