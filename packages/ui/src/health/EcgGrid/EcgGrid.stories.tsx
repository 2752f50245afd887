import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { expectSpokenValue, expectSummary, openTable, partOf, touch } from '../widget/widget.driver.ts';
import { calibration, synthesizeEcg } from './ecg.fixtures.ts';
import { EcgGrid, type EcgGridProps } from './EcgGrid.tsx';

// Samples are kept out of the args, which Storybook would serialise.
const showing = (samples: EcgGridProps['samples']) => (args: EcgGridProps) => <EcgGrid {...args} samples={samples} />;

const sinus = synthesizeEcg(30);
const leadOff = synthesizeEcg(10, 140).fill(NaN, 520, 800);
const rawCounts = synthesizeEcg(3).map((value) => Math.round(1024 + value * 200));

const meta = {
  title: 'Health/EcgGrid',
  component: EcgGrid,
  args: { samples: [], calibration, title: 'ЭКГ, учебная запись' },
  render: showing(sinus),
  parameters: {
    guide: {
      use: 'For one lead of an ECG on paper of 80 by 25 small boxes; a wide container shows more columns, and a tall trace gets more rows. It prints the whole record at one box to a millimetre. It measures and never interprets. The traces here are synthesised.',
      keyboard: {
        'Left, Right': 'Moves the cursor or a caliper leg by one small box, or scrolls the overview.',
        'Shift + Left, Right': 'Moves by one sample.',
        'Page Down, Page Up': 'Moves by one screen.',
        'Home, End': 'Moves to the start or end of the record.',
      },
      accessibility: [
        'The figure is described by its scale, length and extremes, and has a table view.',
        'Nothing needs dragging: a tap on the overview pans, and a tap on the paper places the cursor or the nearer leg.',
        'The distance between the legs is announced as it changes.',
      ],
    },
  },
} satisfies Meta<typeof EcgGrid>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SinusRhythm: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await expectSummary(canvasElement, '25 мм/с · 10 мм/мВ, длительность 0:30');
    const cursor = canvas.getByRole('slider', { name: 'Точка на ЭКГ' });
    cursor.focus();
    await userEvent.keyboard('{Home}{ArrowRight>8/}');
    await expectSpokenValue(cursor, '0,320 с: 1,26 мВ');
  },
};

export const MeasuringAnRrInterval: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Линейка' }));
    await expect(canvas.queryByText(/пульс/)).toBeNull();
    canvas.getByRole('slider', { name: 'Начало интервала' }).focus();
    await userEvent.keyboard('{Home}{ArrowRight>8/}{Tab}{Home}{ArrowRight>28/}');
    await expect(canvas.getByText('800 мс').parentElement).toHaveTextContent('пульс 75 уд/мин');
  },
};

export const ReopenedCalipersShowNoPulse: Story = {
  play: async (context) => {
    const { canvas, userEvent } = context;
    await MeasuringAnRrInterval.play?.(context);
    await userEvent.click(canvas.getByRole('button', { name: 'Убрать линейку' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Линейка' }));
    await expect(canvas.queryByText(/пульс/)).toBeNull();
  },
};

export const FiftyMillimetresASecond: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('radio', { name: /^50/ }));
    await userEvent.click(canvas.getByRole('button', { name: 'Увеличить' }));
    await expectSummary(canvasElement, '50 мм/с');
    const cursor = canvas.getByRole('slider', { name: 'Точка на ЭКГ' });
    cursor.focus();
    await userEvent.keyboard('{Home}{ArrowRight}');
    await expectSpokenValue(cursor, '0,020 с');
  },
};

export const TenMinuteRecord: Story = {
  render: showing(synthesizeEcg(600)),
  play: async ({ canvas, canvasElement, userEvent }) => {
    const overview = canvas.getByRole<HTMLInputElement>('slider', { name: 'Прокрутка записи' });
    const before = overview.valueAsNumber;
    await touch(partOf(canvasElement, 'paper'), 0.8, 0.2);
    await waitFor(() => expect(overview.valueAsNumber).toBeGreaterThan(before));
    overview.focus();
    await userEvent.keyboard('{End}');
    await expect(canvas.getByText('9:59')).toBeInTheDocument();
  },
};

export const PrintedToScale: Story = {
  play: async ({ canvasElement }) => {
    dispatchEvent(new Event('beforeprint'));
    const rows = canvasElement.querySelectorAll('svg[style*="height: 25mm"]');
    // 30 s at 25 mm/s is 750 mm of paper.
    await expect(rows).toHaveLength(5);
    await expect(rows[1]).toHaveAttribute('viewBox', '0 0 150 25');
    await expect(rows[1]).toHaveAttribute('style', 'width: 150mm; height: 25mm;');
    dispatchEvent(new Event('afterprint'));
  },
};

export const TachycardiaWithALeadOff: Story = { render: showing(leadOff) };

export const HighVoltageAtHalfGain: Story = {
  render: showing(sinus.map((value) => value * 3)),
  play: ({ canvasElement }) => expectSummary(canvasElement, '· 5 мм/мВ'),
};

export const Asystole: Story = { render: showing(new Float32Array(5000)) };

export const UnknownCalibration: Story = {
  args: { calibration: undefined },
  render: showing(rawCounts),
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByRole('figure')).not.toHaveTextContent(/мм\/с|мВ/);
    await expect(partOf(canvasElement, 'trace').parentElement).toHaveAttribute('viewBox', '0 0 80 25');
  },
};

export const AsTable: Story = {
  play: async ({ canvasElement }) => {
    await expect((await openTable(canvasElement)).getAllByRole('rowheader')).toHaveLength(30);
  },
};

export const NoSignal: Story = { render: showing([NaN, NaN]) };

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack>
      <EcgGrid {...args} samples={sinus} />
      <Grid column="wide" align="start">
        <EcgGrid calibration={calibration} samples={leadOff} />
        <EcgGrid samples={rawCounts} />
        <EcgGrid samples={[]} />
      </Grid>
    </Stack>
  ),
};
