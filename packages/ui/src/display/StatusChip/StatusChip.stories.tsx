import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconCheck, IconClock } from '../../foundations/Icon/glyphs.ts';
import { Card } from '../../layout/Card/Card.tsx';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { StatusChip } from './StatusChip.tsx';

const meta = {
  title: 'Primitives/Display/StatusChip',
  component: StatusChip,
  args: { tone: 'progress', children: 'В работе' },
  parameters: {
    guide: {
      use: 'The state of a record or the meaning of a reading, in a word or two. It is not a control.',
      accessibility: [
        'The word carries the meaning; the colour only repeats it.',
        'Long text wraps instead of being cut.',
      ],
    },
  },
} satisfies Meta<typeof StatusChip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InProgress: Story = {};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Card>
      <Inline>
        <StatusChip>Отменена</StatusChip>
        <StatusChip tone="accent">Новая</StatusChip>
        <StatusChip tone="progress">В работе</StatusChip>
        <StatusChip tone="good" icon={IconCheck}>
          В норме
        </StatusChip>
        <StatusChip tone="warning" icon={IconClock}>
          Ожидает оплаты
        </StatusChip>
        <StatusChip tone="danger">Высокое давление</StatusChip>
      </Inline>
    </Card>
  ),
};
