import { oxygenMetric, pulseMetric, temperatureMetric, weightMetric } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo } from 'react';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { chartGuide, Paged } from '../chart/chart.fixtures.tsx';
import {
  adult,
  braceletMonth,
  day,
  feverDiary,
  moment,
  month,
  oxygenDiary,
  pulseDiary,
  sleepPulse,
  sleepPulseMetric,
  today,
  week,
  weightDiary,
} from '../diary.fixtures.ts';
import { expectSpokenValue, expectSummary, openTable, partOf } from '../widget/widget.driver.ts';
import { ScatterChart, type ScatterChartProps } from './ScatterChart.tsx';

const meta = {
  title: 'Health/ScatterChart',
  component: ScatterChart,
  args: { metric: pulseMetric(adult), points: pulseDiary, period: day, today, onPeriodChange: fn() },
  render: (args) => <Paged chart={ScatterChart} args={args} />,
  parameters: {
    guide: {
      use: 'For single values over a day, a week or a month. Where readings are too close to tell apart, each column shows their lowest and highest, so no peak is lost.',
      ...chartGuide,
    },
  },
} satisfies Meta<typeof ScatterChart>;

export default meta;
type Story = StoryObj<typeof meta>;

const fever = { metric: temperatureMetric(adult), points: feverDiary, period: week, isJoined: true };
const oxygen = { metric: oxygenMetric(), points: oxygenDiary, period: week, shape: 'blob' } as const;
const sleep = { metric: sleepPulseMetric, points: sleepPulse, dayAxis: 'sleep', shape: 'dotOutline' } as const;
const slimming = {
  metric: { ...weightMetric(), axis: [65, 80] },
  points: weightDiary.filter((_, daysAgo) => daysAgo < 9 || daysAgo > 17),
  period: month,
  target: 68,
  isJoined: true,
} as const;

export const RestingPulse: Story = { args: { shape: 'heart' } };

export const FeverThatBreaks: Story = { args: fever };

export const NightOnTheSleepAxis: Story = { args: sleep };

export const WeightWithTargetAndGap: Story = { args: slimming };

export const HypoxaemiaBelowTheDefaultAxis: Story = {
  args: { ...oxygen, points: [...oxygenDiary, { at: moment(0, 11), value: 76 }] },
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Срочно');
    const plot = partOf(canvasElement, 'plot').getBoundingClientRect();
    const marks = [...canvasElement.querySelectorAll('[data-plot] path')].map(
      (mark) => mark.getBoundingClientRect().top,
    );
    await expect(Math.max(...marks)).toBeLessThan(plot.bottom);
  },
};

export const ToddlerWeighedOnce: Story = {
  args: { metric: weightMetric(), points: [{ at: moment(2, 10), value: 14 }], period: week },
};

export const UnreadableRecords: Story = {
  args: {
    points: [
      { at: moment(0, 8), value: NaN },
      { at: NaN, value: 70 },
      { at: moment(0, 9), value: 72 },
    ],
  },
  play: async ({ canvas, canvasElement }) => {
    await expectSummary(canvasElement, '1 измерение');
    await expect(canvas.getByText('Не удалось прочитать записей: 2')).toBeVisible();
  },
};

export const NoData: Story = { args: { points: [] } };

export const Loading: Story = {
  args: { points: [], isLoading: true },
  play: async ({ canvas }) => {
    await expect(canvas.queryByText('Нет данных')).toBeNull();
  },
};

// The points are made here rather than in the args, which Storybook would serialise.
function Bracelet(args: ScatterChartProps) {
  const points = useMemo(() => braceletMonth(), []);
  return <Paged chart={ScatterChart} args={{ ...args, points }} />;
}

export const BraceletMonthOf45000Readings: Story = {
  args: { metric: { ...pulseMetric(adult), assess: undefined }, points: [], period: month },
  render: (args) => <Bracelet {...args} />,
  play: async ({ canvas, canvasElement, userEvent }) => {
    await expectSummary(canvasElement, '45 000 измерений');
    await expect(partOf(canvasElement, 'plot').querySelectorAll('*').length).toBeLessThan(2000);
    canvas.getByRole('slider').focus();
    await userEvent.keyboard('{Home}{PageUp}{ArrowRight}');
    await expect(canvas.getByRole('slider')).toHaveValue('4501');
    await expectSpokenValue(canvas.getByRole('slider'), 'уд/мин');
    await expect((await openTable(canvasElement)).getAllByRole('row')).toHaveLength(51);
    await userEvent.click(canvas.getByRole('button', { name: 'График' }));
  },
};

export const ImpossibleOxygen: Story = {
  args: { ...oxygen, points: [97, 0, 95, 140, 96].map((value, daysAgo) => ({ at: moment(daysAgo, 9), value })) },
  play: async ({ canvas, canvasElement }) => {
    await expectSummary(canvasElement, '3 измерения, в среднем 96, от 95 до 97, не учтено сомнительных: 2');
    await expect(partOf(canvasElement, 'plot').querySelectorAll('[data-doubtful]')).toHaveLength(2);
    await expect(canvas.getByText('Сомнительное значение, не учтено')).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide">
      <ScatterChart {...args} shape="heart" />
      <ScatterChart {...args} {...fever} />
      <ScatterChart {...args} {...oxygen} />
      <ScatterChart {...args} {...sleep} />
      <ScatterChart {...args} {...slimming} />
      <ScatterChart {...args} period={month} />
    </Grid>
  ),
};
