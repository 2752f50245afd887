import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { PulseZoneTable } from './PulseZoneTable.tsx';

const meta = {
  title: 'Health/PulseZoneTable',
  component: PulseZoneTable,
  args: { patient: { age: 67 } },
  decorators: [
    (Story) => (
      <Card gap={8}>
        <Story />
      </Card>
    ),
  ],
  parameters: {
    guide: {
      use: "For the five training zones at the patient's own age, beside the reference table by age with the nearest row marked.",
      accessibility: [
        'Both are real tables with row and column headers at every width.',
        'The nearest row is bold and announced as current.',
        'An assumed age is admitted, and a child gets no figures of their own.',
      ],
    },
  },
} satisfies Meta<typeof PulseZoneTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const BetweenTwoRows: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('row', { name: /Максимальная/ })).toHaveTextContent('138–153');
    await expect(canvas.getByRole('row', { current: true })).toHaveTextContent(/^70/);
  },
};

export const AgeUnknown: Story = {
  args: { patient: { age: undefined } },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/для 40 лет. Добавьте дату рождения/)).toBeVisible();
  },
};

export const Child: Story = { args: { patient: { age: 10 } } };

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <>
      <PulseZoneTable patient={{ age: 51 }} />
      <PulseZoneTable patient={{ age: 10 }} />
    </>
  ),
};
