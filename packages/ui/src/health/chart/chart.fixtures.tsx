import { useState, type ComponentType } from 'react';
import type { ChartProps } from './TimeChart.tsx';

/** Holds the period, as a screen would, and still tells the story's spy. */
export function Paged<Props extends ChartProps>({ chart: Chart, args }: { chart: ComponentType<Props>; args: Props }) {
  const [period, setPeriod] = useState(args.period);
  const change: ChartProps['onPeriodChange'] = (next) => {
    args.onPeriodChange(next);
    setPeriod(next);
  };
  return <Chart {...args} period={period} onPeriodChange={change} />;
}

export const chartGuide = {
  keyboard: {
    'Left, Right': 'On the plot, moves to the previous or next reading.',
    'Page Down, Page Up': 'Moves by a tenth of the readings.',
    'Home, End': 'Moves to the first or last reading.',
  },
  accessibility: [
    'The figure is described by its period, count, mean and extremes, and has a table view.',
    'The plot is a native slider, so touch screen readers step through it. A tap picks the nearest reading and adds step buttons.',
    'A reading outside the norm carries a shape as well as a colour, and its label is spoken.',
    'An impossible reading is a cross, is called doubtful and is left out of the statistics.',
    'Paging by swipe always has buttons too, and neither goes past today.',
    'An urgent reading brings advice and the emergency numbers.',
  ],
};
