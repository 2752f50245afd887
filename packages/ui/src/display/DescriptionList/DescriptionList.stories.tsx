import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Card } from '../../layout/Card/Card.tsx';
import { StatusChip } from '../StatusChip/StatusChip.tsx';
import { DescriptionList } from './DescriptionList.tsx';

const meta = {
  title: 'Primitives/Display/DescriptionList',
  component: DescriptionList,
  args: {
    items: [
      {
        label: 'Услуга',
        value: 'Консультация терапевта',
        action: (
          <Button variant="quiet" size="compact" aria-label="Изменить услугу">
            Изменить
          </Button>
        ),
      },
      { label: 'Статус', value: <StatusChip tone="progress">В работе</StatusChip> },
      { label: 'Суть запроса', value: 'Третий день по утрам давление выше 140.\nК вечеру болит голова.' },
      { label: 'Адрес', value: '' },
    ],
  },
  parameters: {
    guide: {
      use: 'The facts of one record, or a summary to check before sending.',
      accessibility: [
        'It is a description list, so each value is tied to its label.',
        'Give each action a name that says what it changes.',
      ],
    },
  },
} satisfies Meta<typeof DescriptionList>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ZeroIsAValue: Story = {
  args: {
    items: [
      { label: 'Осталось консультаций', value: 0 },
      { label: 'Адрес', value: undefined },
    ],
  },
  play: async ({ canvas }) => {
    await expect(canvas.getAllByRole('definition').map((value) => value.textContent)).toEqual(['0', 'Не указано']);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card>
      <DescriptionList {...args} />
    </Card>
  ),
};
