import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { NextAppointment } from './NextAppointment.tsx';

const meta = {
  title: 'Patterns/Tasks/NextAppointment',
  component: NextAppointment,
  args: {
    startsAt: Date.parse('2027-03-10T18:00:00+03:00'),
    now: Date.parse('2027-03-10T12:00:00+03:00'),
    doctor: { name: 'Елена Орлова', detail: 'Терапевт' },
    href: '#task',
  },
  parameters: {
    guide: {
      use: 'Stands above a list and says when the nearest consultation is and with whom. Leave it out when there is none.',
      keyboard: { Enter: 'Opens the consultation.' },
      accessibility: ['A region named by its heading.', 'Outside Moscow time, both clocks are written out.'],
    },
  },
} satisfies Meta<typeof NextAppointment>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Today: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('region', { name: 'Ближайшая консультация' })).toHaveTextContent('Сегодня в 18:00');
  },
};

export const BegunInVladivostok: Story = {
  globals: { timeZone: 'Asia/Vladivostok' },
  args: { now: Date.parse('2027-03-10T18:05:00+03:00'), patient: 'Михаил Демидов' },
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('region', { name: 'Время консультации наступило' })).toHaveTextContent(
      /Сегодня в 01:00.*по вашему времени \(10 марта, 18:00 МСК\)/,
    );
  },
};
