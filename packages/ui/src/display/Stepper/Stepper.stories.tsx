import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Stepper } from './Stepper.tsx';

const meta = {
  title: 'Primitives/Navigation/Stepper',
  component: Stepper,
  args: { steps: ['Карта', 'Услуга', 'Описание', 'Время'], current: 2 },
  parameters: {
    guide: {
      use: 'At the top of a task in several steps. It shows progress and is not a control: going back is the Page’s `back`.',
      accessibility: [
        'It is an ordered list with `aria-current="step"`; finished steps are ticked and spoken as such.',
        'In a narrow place it shows only the current step’s number and name.',
      ],
    },
  },
} satisfies Meta<typeof Stepper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThirdStep: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('listitem', { current: 'step' })).toHaveTextContent('3. Описание');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack gap={8}>
      <Stepper {...args} current={0} />
      <Stepper {...args} />
      <Stepper {...args} current={4} />
    </Stack>
  ),
};
