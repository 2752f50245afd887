import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { QrCode } from './QrCode.tsx';

const meta = {
  title: 'Primitives/Display/QrCode',
  component: QrCode,
  args: { value: 'https://example.org/app', label: 'QR-код: приложение' },
  parameters: {
    guide: {
      use: 'Carries a link from a large screen to a phone.',
      accessibility: ['It is a named image.', 'The same link stands beside it as text.'],
    },
  },
} satisfies Meta<typeof QrCode>;

export default meta;

export const StoreLink: StoryObj<typeof meta> = {
  tags: ['visual'],
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('img', { name: 'QR-код: приложение' })).toBeVisible();
  },
};
