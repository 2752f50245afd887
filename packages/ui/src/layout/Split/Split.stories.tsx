import type { Meta, StoryObj } from '@storybook/react-vite';
import { placeholders } from '../Placeholder.fixtures.tsx';
import { Stack } from '../Stack/Stack.tsx';
import { Split } from './Split.tsx';

const meta = {
  title: 'Foundations/Layout/Split',
  component: Split,
  args: { aside: placeholders('Индекс здоровья'), children: placeholders('График давления') },
  argTypes: { aside: { control: false }, children: { control: false } },
  parameters: {
    guide: {
      use: 'For a summary beside its chart, or a list beside the chosen item. For parts of equal rank, use Grid.',
      accessibility: ['The parts are read in the order in which they are seen, and stack when the text is large.'],
    },
  },
} satisfies Meta<typeof Split>;

export default meta;

export const AllStates: StoryObj<typeof meta> = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={8}>
      <Split {...args} />
      <Split {...args} side="end" />
    </Stack>
  ),
};
