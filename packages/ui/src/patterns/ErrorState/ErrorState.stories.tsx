import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { ErrorState } from './ErrorState.tsx';

const meta = {
  title: 'Patterns/ErrorState',
  component: ErrorState,
  args: {
    message: 'Не удалось загрузить консультации',
    detail: 'Сервер не отвечает. Попробуйте ещё раз через минуту.',
    onRetry: fn(),
  },
  parameters: {
    guide: {
      use: 'In place of a section that failed to load. For an action that failed, put a Banner beside the action.',
      keyboard: { 'Enter, Space': 'Tries again.' },
      accessibility: ['The message is an alert.', 'The retry button keeps the focus while it waits.'],
    },
  },
} satisfies Meta<typeof ErrorState>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ServerIsSilent: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent(args.message);
    await userEvent.click(canvas.getByRole('button', { name: 'Повторить' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const DetailRepeatsTheMessage: Story = {
  args: { message: 'Запись не найдена', detail: 'Запись не найдена' },
  play: ({ args, canvas }) => expect(canvas.getAllByText(args.message)).toHaveLength(1),
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide">
      <ErrorState {...args} />
      <ErrorState {...args} isRetrying />
      <ErrorState
        message="Нет доступа"
        action={
          <ButtonLink href="/tasks" variant="secondary">
            К консультациям
          </ButtonLink>
        }
      />
    </Grid>
  ),
};
