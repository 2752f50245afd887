import { bmiOf } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { adult } from '../diary.fixtures.ts';
import { expectSummary, openTable, partOf } from '../widget/widget.driver.ts';
import { BmiGauge } from './BmiGauge.tsx';
import { BmiTable } from './BmiTable.tsx';

const meta = {
  title: 'Health/BmiGauge',
  component: BmiGauge,
  subcomponents: { BmiTable },
  args: { bmi: 22.4, patient: adult },
  parameters: {
    guide: {
      use: 'For the body mass index, on a dial from 16 to 40 with three zones. Its table view has all seven bands; BmiTable is that table alone.',
      keyboard: { 'Enter, Space': 'On the table button, switches between the dial and the table.' },
      accessibility: [
        'The figure is described by its value and category.',
        'The category is written under the dial, and the needle marks the zone without colour.',
        'A child or a pregnant woman gets no category, and is told why.',
      ],
    },
  },
} satisfies Meta<typeof BmiGauge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const NormalWeight: Story = {};

export const ExactlyOnTheEdge: Story = {
  args: { bmi: bmiOf(64, 160) },
  play: async ({ canvasElement }) => {
    await expectSummary(canvasElement, '25,0, избыточная масса');
    const table = await openTable(canvasElement);
    await expect(table.getAllByRole('rowheader')).toHaveLength(7);
    await expect(table.getByRole('row', { current: true })).toHaveTextContent('25,0–29,9');
  },
};

export const ObesityBeyondTheDial: Story = {
  args: { bmi: 47.3 },
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('47,3')).toBeVisible();
    await expect(partOf(canvasElement, 'needle')).toHaveAttribute('transform', 'rotate(90.0)');
  },
};

export const Pregnancy: Story = {
  args: { bmi: 27.8, patient: { age: 31, isPregnant: true } },
  play: async ({ canvas }) => {
    await expect(canvas.queryByText(/избыточная/i)).toBeNull();
  },
};

export const HeightUnknown: Story = { args: { bmi: undefined } };

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Grid>
      {[14.2, 17.5, 22.4, 27.1, 47.3, NaN].map((bmi) => (
        <BmiGauge key={bmi} bmi={bmi} patient={adult} />
      ))}
      <BmiGauge bmi={16.4} patient={{ age: 9 }} />
      <Card>
        <BmiTable bmi={27.1} patient={adult} />
      </Card>
    </Grid>
  ),
};
