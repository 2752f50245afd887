import type { Meta, StoryObj } from '@storybook/react-vite';
import { Button } from '../../actions/Button/Button.tsx';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { EmptyState } from './EmptyState.tsx';

const meta = {
  title: 'Patterns/EmptyState',
  component: EmptyState,
  args: {
    drawing: 'chat',
    title: 'Консультаций пока нет',
    children: 'Опишите, что беспокоит, и выберите удобное время.',
  },
  parameters: {
    guide: {
      use: 'In place of a list with nothing in it. Say what to do next, and offer the button that does it.',
      accessibility: ['The title is a heading; the drawing is decoration.'],
    },
  },
} satisfies Meta<typeof EmptyState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const FirstVisit: Story = { args: { action: <ButtonLink href="/tasks/get">Получить консультацию</ButtonLink> } };

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid>
      <EmptyState {...args} action={<Button variant="secondary">Записаться</Button>} />
      <EmptyState drawing="calendar" title="Свободного времени нет">
        Выберите другой день.
      </EmptyState>
      <EmptyState drawing="documents" title="Анализов пока нет">
        Загрузите файл или фото.
      </EmptyState>
      <EmptyState drawing="search" title="Ничего не нашлось">
        Попробуйте другое слово.
      </EmptyState>
      <EmptyState drawing="card" title="Нет активных карт" />
      <EmptyState drawing="chart" title="Измерений пока нет" />
      <EmptyState drawing="done" title="Вы записаны" />
    </Grid>
  ),
};
