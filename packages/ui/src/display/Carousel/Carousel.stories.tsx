import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Link } from '../../actions/Link/Link.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { StatusChip } from '../StatusChip/StatusChip.tsx';
import { Carousel } from './Carousel.tsx';

const CARDS = ['Семейная', 'Детская', 'Врач онлайн', 'Второе мнение', 'Психолог', 'Юрист', 'Путешествия'].map(
  (name, index) => (
    <Card key={name} gap={2}>
      <Text weight="strong">{name}</Text>
      <StatusChip tone="good">Активна</StatusChip>
      <Link href={`/cards/${index}`}>Что входит</Link>
    </Card>
  ),
);

const meta = {
  title: 'Primitives/Display/Carousel',
  component: Carousel,
  args: { title: 'Мои карты', children: CARDS },
  parameters: {
    guide: {
      use: 'For a handful of peer cards that would push the rest of the page too far down.',
      keyboard: {
        'Left, Right': 'Scroll the row while it has the focus.',
        Tab: 'Goes through the buttons, the row and the controls in the slides.',
      },
      accessibility: [
        'It never moves by itself, and every slide is in the reading order.',
        'Buttons repeat the swipe, and the new position is announced.',
        'A control reached by keyboard brings its whole slide into view.',
      ],
    },
  },
} satisfies Meta<typeof Carousel>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Paging: Story = {
  play: async ({ canvas, userEvent }) => {
    await expect(canvas.getByRole('status')).toHaveTextContent(/^1/);
    await userEvent.click(canvas.getByRole('button', { name: 'Следующие' }));
    await waitFor(() => expect(canvas.getByRole('status')).not.toHaveTextContent(/^1/));
  },
};

export const OneSlide: Story = {
  args: { children: CARDS[0] },
  play: async ({ canvas }) => {
    await expect(canvas.queryByRole('button')).not.toBeInTheDocument();
  },
};

export const AllStates: Story = { tags: ['visual'] };
