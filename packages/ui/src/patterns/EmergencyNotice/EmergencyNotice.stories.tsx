import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { EmergencyNotice } from './EmergencyNotice.tsx';

const meta = {
  title: 'Patterns/EmergencyNotice',
  component: EmergencyNotice,
  args: {},
  parameters: {
    guide: {
      use: 'Wherever someone may be waiting for a doctor when they should call an ambulance: sign-in, booking, error pages, dangerous readings.',
      keyboard: { Enter: 'Dials the focused number.' },
      accessibility: [
        'Both numbers are telephone links with enlarged targets.',
        'It never interrupts a screen reader.',
      ],
    },
  },
} satisfies Meta<typeof EmergencyNotice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Quiet: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(['tel:112', 'tel:103']);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Stack>
      <EmergencyNotice />
      <EmergencyNotice variant="urgent" />
    </Stack>
  ),
};
