import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Banner } from '../../display/Banner/Banner.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { expectSummary, openTable } from '../widget/widget.driver.ts';
import { HealthIndexScale } from './HealthIndexScale.tsx';

const meta = {
  title: 'Health/HealthIndexScale',
  component: HealthIndexScale,
  args: { value: 78 },
  parameters: {
    guide: {
      use: 'For the overall wellness score. Each of the four bands takes a quarter of the bar, whatever its length in points.',
      keyboard: { 'Enter, Space': 'On the table button, switches between the scale and the table.' },
      accessibility: [
        'The figure is described by its value and band.',
        'A missing index is a dash and «Нет данных», never a zero or a poor score.',
      ],
    },
  },
} satisfies Meta<typeof HealthIndexScale>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithAnOldMeasurement: Story = {
  args: {
    children: <Banner tone="warning">Температуру не измеряли 12 дней. Обновите её, чтобы индекс был точнее.</Banner>,
  },
};

export const RoundedIntoExcellent: Story = {
  args: { value: 85.5 },
  play: async ({ canvasElement }) => {
    await expectSummary(canvasElement, '86 из 100, отлично');
    await expect((await openTable(canvasElement)).getByRole('row', { current: true })).toHaveTextContent('86–100');
  },
};

export const NotComputed: Story = {
  args: { value: 0 },
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('Нет данных')).toBeVisible();
    await expect(canvasElement.querySelector('[data-marker]')).toBeNull();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Grid column="wide">
      {[1, 42, 64, 78, 100, undefined].map((value) => (
        <HealthIndexScale key={String(value)} value={value} />
      ))}
    </Grid>
  ),
};
