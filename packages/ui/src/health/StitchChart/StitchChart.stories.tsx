import { pressureMetric } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { chartGuide, Paged } from '../chart/chart.fixtures.tsx';
import { adult, day, moment, month, pressureDiary, today, week } from '../diary.fixtures.ts';
import { expectSpokenValue, expectSummary, openTable, partOf, touch } from '../widget/widget.driver.ts';
import { StitchChart } from './StitchChart.tsx';

const meta = {
  title: 'Health/StitchChart',
  component: StitchChart,
  args: { metric: pressureMetric(adult), points: pressureDiary, period: week, today, onPeriodChange: fn() },
  render: (args) => <Paged chart={StitchChart} args={args} />,
  parameters: {
    guide: {
      use: 'For readings with a low and a high end, above all blood pressure. The filled dot is the high end. For single values, use ScatterChart.',
      ...chartGuide,
    },
  },
} satisfies Meta<typeof StitchChart>;

export default meta;
type Story = StoryObj<typeof meta>;

const crisis = [
  { at: moment(0, 6, 40), high: 152, low: 96 },
  { at: moment(0, 9, 10), high: 174, low: 104 },
  { at: moment(0, 11, 35), high: 220, low: 124 },
];

export const WeekOfMorningReadings: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await expectSummary(canvasElement, '7 измерений, в среднем 131/84');
    const plot = canvas.getByRole('slider');
    plot.focus();
    await userEvent.keyboard('{Home}{ArrowRight}{ArrowRight}');
    await expectSpokenValue(plot, '144/92 мм рт. ст., повышенное, 1-я степень');
  },
};

export const WalkedByTouch: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await touch(partOf(canvasElement, 'plot'), 0.5);
    await expectSpokenValue(canvas.getByRole('slider'), '136/86');
    await userEvent.click(canvas.getByRole('button', { name: 'Следующее измерение' }));
    await expectSpokenValue(canvas.getByRole('slider'), '127/80');
  },
};

export const PagingStopsAtToday: Story = {
  play: async ({ args, canvas, canvasElement, userEvent }) => {
    const next = canvas.getByRole('button', { name: 'Следующий период' });
    await touch(partOf(canvasElement, 'plot'), 0.8, 0.2);
    await userEvent.click(next);
    await expect(args.onPeriodChange).not.toHaveBeenCalled();
    await touch(partOf(canvasElement, 'plot'), 0.2, 0.8);
    await expect(args.onPeriodChange).toHaveBeenLastCalledWith({ length: 'week', end: '2027-03-03' });
    await userEvent.click(canvas.getByRole('radio', { name: 'Месяц' }));
    await userEvent.click(next);
    await expect(args.onPeriodChange).toHaveBeenLastCalledWith(month);
    await expect(next).toHaveFocus();
  },
};

export const HypertensiveCrisis: Story = {
  args: { points: crisis, period: day },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('220/124');
    await expect(canvas.getByRole('link', { name: '112' })).toBeVisible();
  },
};

export const CrisisFiveDaysAgo: Story = {
  args: {
    points: [
      { at: moment(5, 21), high: 190, low: 85 },
      { at: moment(0, 9), high: 128, low: 80 },
    ],
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/Расскажите о нём врачу/)).toBeVisible();
    await expect(canvas.queryByRole('alert')).toBeNull();
  },
};

export const Hypotension: Story = {
  args: {
    points: [
      { at: moment(1, 9), high: 98, low: 58 },
      { at: moment(0, 9), high: 84, low: 52 },
    ],
  },
};

export const RaisedInPregnancy: Story = {
  args: { metric: pressureMetric({ age: 31, isPregnant: true }), points: [{ at: moment(0, 9), high: 162, low: 98 }] },
};

export const ChildHasNoAdultLabels: Story = {
  args: { metric: pressureMetric({ age: 6 }), points: [{ at: moment(0, 9), high: 88, low: 55 }] },
  play: async ({ canvas }) => {
    await expect(canvas.queryByText(/Пониженное|Норма/)).toBeNull();
    await expect(canvas.getByText(/педиатр/)).toBeVisible();
  },
};

export const AsTable: Story = {
  play: async ({ canvasElement }) => {
    const rows = (await openTable(canvasElement)).getAllByRole('row');
    await expect(rows).toHaveLength(8);
    await expect(rows[1]).toHaveTextContent('126/82');
  },
};

export const NoData: Story = { args: { points: [] } };

export const LowHighAndSwapped: Story = {
  args: {
    points: [
      { at: moment(4, 9), high: 72, low: 45 },
      { at: moment(3, 9), high: 80, low: 50 },
      { at: moment(2, 9), high: 152, low: 96 },
      { at: moment(0, 9), high: 80, low: 120 },
    ],
  },
  play: async ({ canvas, canvasElement }) => {
    await expectSummary(canvasElement, 'от 72/45 до 152/96, с отклонением: 3, не учтено сомнительных: 1');
    await expectSpokenValue(canvas.getByRole('slider'), '80/120 мм рт. ст., сомнительное значение');
    const flags = [...partOf(canvasElement, 'plot').querySelectorAll('[data-flag]')];
    await expect(flags.map((flag) => flag.getAttribute('data-flag'))).toEqual(['down', 'down', 'up']);
    await expect(canvas.getByText('Норма верхнего 90–129')).toBeVisible();
    await expect(canvas.getByText('Норма нижнего 60–84')).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <StitchChart {...args} period={month} />
      <StitchChart {...args} period={day} points={crisis} />
      <StitchChart {...args} points={[]} metric={pressureMetric({ age: undefined })} />
    </Grid>
  ),
};
