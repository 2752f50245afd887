import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { bare, bundle, children, family, single, wordy } from '../tariffs.fixtures.ts';
import { TariffCard } from './TariffCard.tsx';

const meta = {
  title: 'Patterns/Tariffs/TariffCard',
  component: TariffCard,
  args: { tariff: family, onBuy: fn() },
  parameters: {
    guide: {
      use: 'A tariff on sale. Put cards straight into a Grid, and their prices, terms and buttons line up. To set two side by side on a phone, use TariffComparison.',
      keyboard: { 'Enter, Space': 'Presses the one button.' },
      accessibility: [
        'The card is an article named by the tariff, and its button names the tariff too.',
        'A struck-out price is read as «вместо …».',
        'A discount is worked out from the two prices and rounded down. What is unknown is left out.',
      ],
    },
  },
} satisfies Meta<typeof TariffCard>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Discounted: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('article', { name: 'Семейный' })).toHaveTextContent(
      '11 900 ₽ вместо 15 900 ₽Скидка 25 %',
    );
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onBuy).toHaveBeenCalledOnce();
  },
};

export const Expiring: Story = {
  args: { tariff: bundle, holding: { state: 'expiring', text: 'Подключён, осталось 20 дней' } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('button', { name: 'Продлить: Десять консультаций' })).toBeVisible();
  },
};

export const NoPriceGiven: Story = {
  args: { tariff: { ...bare, previousPrice: 99_000 } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('article')).not.toHaveTextContent(/₽|%|без ограничений/);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid>
      <TariffCard {...args} holding={{ state: 'active', text: 'Подключён до 01.02.2028' }} />
      <TariffCard {...args} {...Expiring.args} />
      {[single, children, wordy, bare].map((tariff) => (
        <TariffCard key={tariff.id} {...args} tariff={tariff} />
      ))}
    </Grid>
  ),
};
