import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Attachment } from './Attachment.tsx';

const LONG_NAME = 'Общий анализ крови с лейкоцитарной формулой 2027.pdf';
const FAILED = { status: 'failed', message: 'Связь прервалась' } as const;

const meta = {
  title: 'Primitives/Media/Attachment',
  component: Attachment,
  args: { name: 'давление.pdf', size: 86_016 },
  parameters: {
    guide: {
      use: 'For one file in a message, a request or a list of documents. To let a person add files, use FileDrop, which lists them with this.',
      keyboard: { Tab: 'Moves to the name, then to the buttons.', Enter: 'Downloads or opens the file.' },
      accessibility: [
        'A name over 18 characters loses its middle on screen; a screen reader, the tooltip and the download get all of it.',
        'Each button names its file, so that several rows can be told apart.',
        'Progress is a progress bar with a figure, and a failure is announced with its cause.',
      ],
    },
  },
} satisfies Meta<typeof Attachment>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OpenedOnDemand: Story = {
  args: { onOpen: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'давление.pdf' }));
    await userEvent.keyboard('{Enter}');
    await expect(args.onOpen).toHaveBeenCalledTimes(2);
  },
};

export const LongName: Story = {
  args: { name: LONG_NAME, href: 'data:,' },
  play: async ({ canvas }) => {
    await expect(canvas.getByText('Общий ана…2027.pdf')).toBeVisible();
    await expect(canvas.getByRole('link', { name: LONG_NAME })).toHaveAttribute('download', LONG_NAME);
  },
};

export const Uploading: Story = {
  args: { upload: { status: 'uploading', progress: 0.42 }, onRemove: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '42');
    await userEvent.click(canvas.getByRole('button', { name: /Отменить загрузку/ }));
    await expect(args.onRemove).toHaveBeenCalledOnce();
  },
};

export const UploadFailed: Story = {
  args: { upload: FAILED, href: 'data:,', onRetry: fn(), onRemove: fn() },
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByRole('alert')).toHaveTextContent(FAILED.message);
    await expect(canvas.queryByRole('link')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: /Повторить/ }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: () => (
    <Grid column="wide" gap={2} align="start">
      <Attachment name={LONG_NAME} size={412_000} detail="09.03.2027" href="data:," />
      <Attachment name="родинка.jpg" size={2_400_000} onRemove={fn()} />
      <Attachment name="кашель.m4a" size={190_000} onOpen={fn()} />
      <Attachment name="CHEST.DCM" size={31_000_000} />
      <Attachment name="походка.mp4" size={18_000_000} />
      <Attachment name="export.zip" />
      <Attachment name="выписка.pdf" upload={{ status: 'uploading', progress: 0.42 }} onRemove={fn()} />
      <Attachment name="рецепт.png" upload={{ status: 'uploading' }} onRemove={fn()} />
      <Attachment name="УЗИ.pdf" upload={FAILED} onRetry={fn()} onRemove={fn()} />
    </Grid>
  ),
};
