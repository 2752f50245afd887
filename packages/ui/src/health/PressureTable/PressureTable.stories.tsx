import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { adult } from '../diary.fixtures.ts';
import { PressureTable } from './PressureTable.tsx';

const meta = {
  title: 'Health/PressureTable',
  component: PressureTable,
  args: { patient: adult, reading: { high: 126, low: 82 } },
  decorators: [
    (Story) => (
      <Card>
        <Story />
      </Card>
    ),
  ],
  parameters: {
    guide: {
      use: 'For explaining the pressure categories, with that of a reading marked. It is printed from the same table that labels readings.',
      accessibility: [
        'It is a real table with row and column headers at every width.',
        "The patient's row is bold and announced as current.",
      ],
    },
  },
} satisfies Meta<typeof PressureTable>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NormalPressure: Story = {};

export const IsolatedSystolicCrisis: Story = {
  args: { reading: { high: 190, low: 85 } },
  play: async ({ canvas }) => {
    const [grade, qualifier] = canvas.getAllByRole('row', { current: true });
    await expect(grade).toHaveTextContent('3-я степень≥ 180≥ 110');
    await expect(qualifier).toHaveTextContent('только верхнее');
    // A tint of the green accent would say that all is well.
    const [red = 0, green = 255] =
      getComputedStyle(grade as Element)
        .backgroundColor.match(/\d+/g)
        ?.map(Number) ?? [];
    await expect(green - red).toBeLessThan(15);
  },
};

export const Child: Story = {
  args: { patient: { age: 7 } },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('row', { current: true })).toBeNull();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" gap={8} align="start">
      <PressureTable {...args} />
      <PressureTable patient={{ age: undefined }} reading={{ high: 140, low: 80 }} />
      <PressureTable {...args} patient={{ age: 31, isPregnant: true }} />
    </Grid>
  ),
};
