import { createFailure, FailureError, type AttachedFile } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { BROKEN_RECORDING, toneUrl } from '../AudioPlayer/AudioPlayer.fixtures.ts';
import { DOCUMENT, PHOTO } from './AttachedFiles.fixtures.ts';
import { AttachedFiles } from './AttachedFiles.tsx';

const RECORDING = { id: 3, name: 'кашель.wav', size: 168_000, kind: 'audio', url: toneUrl(42) } as const;
const EXPIRED_PICTURE = 'data:image/jpeg,expired';

const meta = {
  title: 'Primitives/Media/AttachedFiles',
  component: AttachedFiles,
  args: { files: [PHOTO, RECORDING, DOCUMENT] },
  decorators: [(Story) => <div style={{ maxWidth: '22rem' }}>{Story()}</div>],
  parameters: {
    guide: {
      use: 'Stored files of a message or a request. Pass renewed links as they come: what is shown or playing is not disturbed.',
      keyboard: { Tab: 'Goes through the picture, the player and the download link of each file.' },
      accessibility: [
        'Every file has a download link under its full name, whether or not it can be shown or played.',
        'A picture keeps its place while it loads, so nothing moves under the reader.',
      ],
    },
  },
} satisfies Meta<typeof AttachedFiles>;

export default meta;
type Story = StoryObj<typeof meta>;

export const AllStates: Story = {
  tags: ['visual'],
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('link', { name: DOCUMENT.name })).toHaveAttribute('download', DOCUMENT.name);
    await canvas.findByText(/00:00:42/);
  },
};

export const PictureThatDoesNotLoad: Story = {
  args: { files: [{ ...PHOTO, previewUrl: EXPIRED_PICTURE }] },
  play: async ({ canvas }) => {
    await waitFor(() => expect(canvas.queryByRole('img', { name: /Открыть/ })).toBeNull());
    await expect(canvas.getByRole('link', { name: PHOTO.name })).toHaveAttribute('href', PHOTO.url);
  },
};

export const LinksRenewed: Story = {
  render: function Renewing() {
    const [files, setFiles] = useState<AttachedFile[]>([
      { ...PHOTO, previewUrl: EXPIRED_PICTURE },
      { ...RECORDING, url: BROKEN_RECORDING },
      { ...RECORDING, id: 4, url: toneUrl(7) },
    ]);
    return (
      <Stack>
        <AttachedFiles files={files} />
        <Button onPress={() => setFiles([PHOTO, RECORDING, { ...RECORDING, id: 4, url: toneUrl(7) }])}>
          Обновить ссылки
        </Button>
      </Stack>
    );
  },
  play: async ({ canvas, canvasElement, userEvent }) => {
    await canvas.findByText(/Запись не открылась/);
    const working = () => canvasElement.querySelectorAll('audio')[1]?.src;
    const before = working();
    await userEvent.click(canvas.getByRole('button', { name: 'Обновить ссылки' }));
    await canvas.findByText(/00:00:42/);
    await waitFor(() => expect(canvas.getByRole('img', { name: /Открыть/ })).toHaveAttribute('src', PHOTO.previewUrl));
    await expect(working()).toBe(before);
  },
};

export const FetchedWithCredentials: Story = {
  args: {
    files: [RECORDING, DOCUMENT],
    loaderOf: (url) => async () => {
      if (url === DOCUMENT.url) throw new FailureError(createFailure('offline'));
      return (await fetch(url)).blob();
    },
  },
  play: async ({ canvas, userEvent }) => {
    await canvas.findByText(/00:00:42/);
    await expect(canvas.queryByRole('alert')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: DOCUMENT.name }));
    await canvas.findByText(/Файл не открылся/);
  },
};
