import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Progress } from './Progress.tsx';

const meta = {
  title: 'Primitives/Feedback/Progress',
  component: Progress,
  args: { label: 'Читаем файл', value: 0.42 },
  parameters: {
    guide: {
      use: 'For work that may take minutes and knows how far it is. For a short wait, use Loader.',
      accessibility: ['It is a progress bar named by its label, whose value is read as a percentage.'],
    },
  },
} satisfies Meta<typeof Progress>;

export default meta;

export const UnderWay: StoryObj<typeof meta> = {
  play: ({ canvas }) => expect(canvas.getByRole('progressbar', { name: 'Читаем файл' })).toHaveTextContent(/42\s%/),
};
