import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { AppBanner } from './AppBanner.tsx';

const stores = ['App Store', 'Google Play', 'RuStore'].map((title, index) => ({
  title,
  url: `https://example.org/store-${index}`,
}));

const meta = {
  title: 'Patterns/AppBanner',
  component: AppBanner,
  args: { stores },
  parameters: {
    guide: {
      use: 'Offers the mobile app. Up to 991 px each store is a link; on a wider screen it opens a QR code.',
      keyboard: { 'Enter, Space': 'Opens the store or its code.', Escape: 'Closes the code.' },
      accessibility: ['Every QR code has a text link beside it.', 'Only one control for each store can be reached.'],
    },
  },
} satisfies Meta<typeof AppBanner>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeStores: Story = { tags: ['visual'] };

export const CodeOnADesktop: Story = {
  tags: ['visual'],
  globals: { viewport: { value: 'desktop' } },
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.queryAllByRole('link')).toEqual([]);
    await userEvent.click(canvas.getByRole('button', { name: 'RuStore' }));
    await screen.findByRole('img', { name: 'QR-код: приложение в RuStore' });
    await expect(screen.getByRole('link', { name: /Открыть RuStore/ })).toHaveAttribute('href', stores[2]?.url);
  },
};

export const LinkOnAPhone: Story = {
  globals: { viewport: { value: 'phone' } },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('button')).toBeNull();
    await expect(canvas.getByRole('link', { name: 'RuStore' })).toHaveAttribute('target', '_blank');
  },
};

export const NoStores: Story = {
  args: { stores: [] },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('region')).toBeNull();
  },
};
