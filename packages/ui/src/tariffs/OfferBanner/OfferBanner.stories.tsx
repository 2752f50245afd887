import type { TariffBanner } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { bare, bundle, children, family, single, wordy } from '../tariffs.fixtures.ts';
import { OfferBanner } from './OfferBanner.tsx';

const meta = {
  title: 'Patterns/Tariffs/OfferBanner',
  component: OfferBanner,
  args: { banner: { type: 'specialOffer', tariff: family }, href: '#tariff' },
  parameters: {
    guide: {
      use: 'Advertises one tariff, as one of four types. Several go in a Carousel. For a message about the page, use Banner.',
      keyboard: { Enter: 'Follows the link.' },
      accessibility: ['The whole banner is one link, named by its text.', 'The drawing is decoration and is not read.'],
    },
  },
} satisfies Meta<typeof OfferBanner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SpecialOffer: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: /Скидка 25\s%/ })).toHaveAttribute('href', '#tariff');
  },
};

export const NoClaimWithoutPrices: Story = {
  args: { banner: { type: 'singleConsultation', tariff: bare } },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link')).not.toHaveTextContent(/%|₽/);
  },
};

const banners: TariffBanner[] = [
  { type: 'specialOffer', tariff: family },
  { type: 'profitablePurchase', tariff: bundle },
  { type: 'singleConsultation', tariff: single },
  { type: 'profitableTerms', tariff: children },
  { type: 'specialOffer', tariff: wordy },
  { type: 'profitableTerms', tariff: bare },
];

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid>
      {banners.map((banner) => (
        <OfferBanner key={banner.tariff.id} {...args} banner={banner} />
      ))}
    </Grid>
  ),
};
