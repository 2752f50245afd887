import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Breadcrumbs } from './Breadcrumbs.tsx';

const meta = {
  title: 'Primitives/Navigation/Breadcrumbs',
  component: Breadcrumbs,
  args: {
    items: [
      { label: 'Консультации', href: '/tasks' },
      { label: 'Вопросы по услугам', href: '/tasks/questions' },
    ],
    current: 'Задать вопрос',
  },
  parameters: {
    guide: {
      use: 'The path to a page two or more levels deep. Page draws it from its `breadcrumbs` prop.',
      keyboard: { Tab: 'Goes through the links.' },
      accessibility: ['It is a named navigation landmark; the last item is the current page and not a link.'],
    },
  },
} satisfies Meta<typeof Breadcrumbs>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ThreeLevels: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Консультации' })).toHaveFocus();
    await expect(canvas.getByRole('listitem', { current: 'page' })).toHaveTextContent('Задать вопрос');
  },
};

export const AllStates: Story = { tags: ['visual'] };
