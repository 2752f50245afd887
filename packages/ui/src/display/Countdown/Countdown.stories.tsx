import type { Meta, StoryObj } from '@storybook/react-vite';
import MockDate from 'mockdate';
import { expect, fn, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { Countdown } from './Countdown.tsx';

const NOON = Date.parse('2027-03-10T12:00:00+03:00');

const meta = {
  title: 'Primitives/Feedback/Countdown',
  component: Countdown,
  args: { deadline: NOON + 59_000, label: 'Новый код можно запросить через', onEnd: fn() },
  parameters: {
    guide: {
      use: 'The time left until a deadline, such as a new SMS code. It reads the clock on each tick, so it is right after the phone has slept.',
      accessibility: [
        'It is a `timer`: its ticks are not announced.',
        'What replaces it at the end is announced once.',
        'Figures have equal width, so the line does not shake.',
      ],
    },
  },
} satisfies Meta<typeof Countdown>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Waiting: Story = {
  play: async ({ args, canvas }) => {
    await expect(canvas.getByRole('timer')).toHaveTextContent('0:59');
    await expect(args.onEnd).not.toHaveBeenCalled();
  },
};

export const PhoneSleptPastTheDeadline: Story = {
  args: { children: 'Можно запросить новый код' },
  play: async ({ args, canvas }) => {
    MockDate.set(NOON + 600_000);
    await canvas.findByText('Можно запросить новый код', {}, { timeout: 10_000 });
    await waitFor(() => expect(args.onEnd).toHaveBeenCalledOnce());
    await expect(canvas.queryByRole('timer')).not.toBeInTheDocument();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Stack>
      <Countdown {...args} />
      <Countdown deadline={NOON + 3_845_000} label="До консультации" />
      <Countdown deadline={NOON}>
        <Button variant="secondary" size="compact">
          Получить новый код
        </Button>
      </Countdown>
    </Stack>
  ),
};
