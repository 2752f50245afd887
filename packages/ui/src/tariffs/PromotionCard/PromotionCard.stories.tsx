import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { wordy } from '../tariffs.fixtures.ts';
import { PromotionCard } from './PromotionCard.tsx';

const meta = {
  title: 'Patterns/Tariffs/PromotionCard',
  component: PromotionCard,
  args: {
    href: '#promotion',
    promotion: {
      id: 1,
      name: 'Первый педиатр',
      description: 'Скидка на первую покупку тарифа «Детский».',
      discount: { percent: 20 },
      endsOn: '2027-03-31',
    },
  },
  parameters: {
    guide: {
      use: 'A promotion in a list. Its description is cut at three lines, so the link must lead to the whole of it.',
      keyboard: { Enter: 'Follows the link.' },
      accessibility: ['The link names its promotion.'],
    },
  },
} satisfies Meta<typeof PromotionCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Percent: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: 'Условия акции «Первый педиатр»' })).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <PromotionCard {...args} />
      <PromotionCard {...args} promotion={{ id: 2, name: wordy.name, discount: { amount: 150_050 } }} />
      <PromotionCard {...args} promotion={{ id: 3, name: 'Весна', description: `${wordy.name}. `.repeat(8) }} />
    </Grid>
  ),
};
