import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { SegmentedControl } from './SegmentedControl.tsx';

const meta = {
  title: 'Primitives/Navigation/SegmentedControl',
  component: SegmentedControl,
  args: {
    label: 'Скорость записи',
    options: [
      { value: '25', label: '25 мм/с' },
      { value: '50', label: '50 мм/с' },
    ],
    value: '25',
    onChange: fn(),
  },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <SegmentedControl {...args} value={value} onChange={setValue} />;
  },
  parameters: {
    guide: {
      use: 'For a setting that applies at once. In a form use RadioGroup; where each choice has its own content, Tabs.',
      keyboard: { 'Left, Right': 'Choose an option.' },
      accessibility: ['It is a named radio group.', 'The chosen option is raised, outlined and bolder.'],
    },
  },
} satisfies Meta<typeof SegmentedControl>;

export default meta;
type Story = StoryObj<typeof meta>;

export const PaperSpeed: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: '50 мм/с' }));
    await expect(canvas.getByRole('radio', { name: '50 мм/с' })).toBeChecked();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('radio', { name: '25 мм/с' })).toBeChecked();
  },
};

export const AllStates: Story = { tags: ['visual'] };
