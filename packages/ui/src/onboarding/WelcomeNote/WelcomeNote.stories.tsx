import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { WelcomeNote } from './WelcomeNote.tsx';

const meta = {
  title: 'Patterns/WelcomeNote',
  component: WelcomeNote,
  args: { drawing: 'card', children: 'Для записи к врачу нужна карта. Добавьте свой сертификат или выберите тариф.' },
  parameters: {
    guide: {
      use: 'The body of a Dialog that greets, where the dialog has the title and the buttons. On a page, use EmptyState.',
      accessibility: ['The drawing is decoration and is hidden from screen readers.'],
    },
  },
} satisfies Meta<typeof WelcomeNote>;

export default meta;

export const AllStates: StoryObj<typeof meta> = {
  tags: ['visual'],
  play: async ({ canvas }) => {
    await expect(canvas.getByText(/нужна карта/)).toBeVisible();
    await expect(canvas.queryByRole('img')).toBeNull();
  },
};
