import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SERVICES } from '../cards.fixtures.ts';
import { CardServices } from './CardServices.tsx';

const meta = {
  title: 'Patterns/Cards/CardServices',
  component: CardServices,
  args: { services: SERVICES },
  parameters: {
    guide: {
      use: 'What a card covers, with the way to get each service.',
      keyboard: { 'Enter, Space': 'On «Показать ещё», shows or hides the services after the third.' },
      accessibility: ['Each link names its service.', 'A service that cannot be booked online says why in full.'],
    },
  },
} satisfies Meta<typeof CardServices>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeServices: Story = {
  args: { services: SERVICES.slice(0, 3) },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('button')).not.toBeInTheDocument();
    await expect(canvas.getByRole('link', { name: 'Позвонить: Врач на дом' })).toHaveAttribute('href', 'tel:5070');
    await expect(canvas.queryByRole('link', { name: /Дерматолог/ })).not.toBeInTheDocument();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getAllByRole('listitem')).toHaveLength(3);
    await userEvent.click(canvas.getByRole('button', { name: 'Показать ещё 2', expanded: false }));
    await expect(canvas.getAllByRole('listitem')).toHaveLength(5);
    await expect(canvas.getByRole('button', { name: 'Свернуть', expanded: true })).toHaveFocus();
  },
};
