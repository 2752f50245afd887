import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Loader } from './Loader.tsx';

const meta = {
  title: 'Primitives/Feedback/Loader',
  component: Loader,
  args: {},
  parameters: {
    guide: {
      use: 'For a wait whose result has no known layout. Otherwise use Skeleton.',
      accessibility: ['It is a status with a visible label, so it still speaks when reduced motion stops the spinner.'],
    },
  },
} satisfies Meta<typeof Loader>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Section: Story = {};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Stack>
      <Loader fill="line" label="Проверяем оплату" />
      <Loader />
    </Stack>
  ),
};
