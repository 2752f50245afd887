import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor, within } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { BROKEN_RECORDING, toneUrl } from './AudioPlayer.fixtures.ts';
import { AudioPlayer } from './AudioPlayer.tsx';

const SHORT = toneUrl(75);
const LONG = toneUrl(312);

const meta = {
  title: 'Primitives/Media/AudioPlayer',
  component: AudioPlayer,
  args: { src: SHORT, label: 'Кашель, 9 марта', onRetry: fn() },
  parameters: {
    guide: {
      use: 'For a cough recording, a voice message or a recorded call. Only the length is fetched until a person presses play.',
      keyboard: {
        'Enter, Space': 'Plays or pauses.',
        '←, →': 'Seeks by a second, or by five in a recording over two minutes.',
        'Page Up, Page Down': 'Seeks by a tenth of the recording.',
        'Home, End': 'Goes to the start or the end.',
      },
      accessibility: [
        'Nothing plays by itself, and starting one recording pauses the others.',
        'The timeline is a slider that says its position in seconds.',
        'A failure is announced, and the same button, still focused, retries.',
      ],
    },
  },
} satisfies Meta<typeof AudioPlayer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SeekByKeyboard: Story = {
  play: async ({ canvas, userEvent }) => {
    await canvas.findByText('00:00:00 / 00:01:15');
    await userEvent.tab();
    await userEvent.tab();
    await userEvent.keyboard('{End}{ArrowLeft}{ArrowLeft}');
    await expect(canvas.getByText('00:01:13 / 00:01:15')).toBeVisible();
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', '73 секунды');
  },
};

export const OneAtATime: Story = {
  // Sound needs a real gesture, which a snapshot service does not make.
  parameters: { chromatic: { disableSnapshot: true } },
  render: (args) => (
    <Stack gap={2}>
      <AudioPlayer {...args} />
      <AudioPlayer src={LONG} label="Запись звонка" />
    </Stack>
  ),
  play: async ({ args, canvas, userEvent }) => {
    const cough = within(canvas.getByRole('group', { name: args.label }));
    const call = within(canvas.getByRole('group', { name: 'Запись звонка' }));
    await userEvent.click(cough.getByRole('button', { name: 'Слушать' }));
    await cough.findByRole('button', { name: 'Пауза' });
    await userEvent.click(call.getByRole('button', { name: 'Слушать' }));
    await cough.findByRole('button', { name: 'Слушать' });
    await userEvent.click(await call.findByRole('button', { name: 'Пауза' }));
    await waitFor(() => expect(canvas.getAllByRole('button', { name: 'Слушать' })).toHaveLength(2));
  },
};

export const Unplayable: Story = {
  args: { src: BROKEN_RECORDING },
  play: async ({ args, canvas, userEvent }) => {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('Запись не открылась');
    await userEvent.click(canvas.getByRole('button', { name: 'Повторить' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
    await expect(await canvas.findByRole('button', { name: 'Повторить' })).toHaveFocus();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" gap={2} align="start">
      <AudioPlayer {...args} />
      <AudioPlayer src={LONG} label="Запись консультации с терапевтом Еленой Орловой" />
      <AudioPlayer src={BROKEN_RECORDING} label="Кашель, 2 марта" />
    </Grid>
  ),
};
