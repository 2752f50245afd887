import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, mocked, waitFor } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { DAMAGED_PHOTO, HEIC_PHOTO, PORTRAIT } from './ImageCropper.fixtures.ts';
import { ImageCropper, type ImageCropperProps } from './ImageCropper.tsx';

async function savedSquare(onCrop: ImageCropperProps['onCrop']) {
  await waitFor(() => expect(onCrop).toHaveBeenCalledOnce());
  const [blob = new Blob()] = mocked(onCrop).mock.lastCall ?? [];
  const bitmap = await createImageBitmap(blob);
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context?.drawImage(bitmap, 0, 0);
  const [red = 0, , blue = 0] = context?.getImageData(0, 0, 1, 1).data ?? [];
  return { type: blob.type, width: bitmap.width, height: bitmap.height, corner: red > blue ? 'yellow' : 'blue' };
}

const meta = {
  title: 'Primitives/Media/ImageCropper',
  component: ImageCropper,
  args: { file: PORTRAIT, onCrop: fn(), onChooseAnother: fn() },
  argTypes: { file: { control: false } },
  parameters: {
    guide: {
      use: 'For a profile photo, usually in a dialog after FileDrop. The result is a small square JPEG without the original’s metadata, so it uploads quickly and does not tell where it was taken.',
      keyboard: {
        '←, →, ↑, ↓': 'On the frame, moves the picture; on the slider, zooms.',
        'Shift + arrow': 'Moves the picture by a small step.',
      },
      accessibility: [
        'Neither dragging nor pinching is required: both have buttons and keys.',
        'The focus ring is black and white, so it shows on any photograph.',
        'A picture that cannot be opened is explained, with a way forward.',
      ],
    },
  },
} satisfies Meta<typeof ImageCropper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SavedAsItOpens: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await canvas.findByRole('application');
    await userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    await expect(await savedSquare(args.onCrop)).toEqual({
      type: 'image/jpeg',
      width: 512,
      height: 512,
      corner: 'blue',
    });
  },
};

export const MovedByKeyboard: Story = {
  play: async ({ args, canvas, userEvent }) => {
    (await canvas.findByRole('application')).focus();
    await userEvent.keyboard('{ArrowRight>3/}');
    await userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    await expect(await savedSquare(args.onCrop)).toMatchObject({ corner: 'yellow' });
  },
};

export const MovedWithoutDragging: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await canvas.findByRole('application');
    await userEvent.tripleClick(canvas.getByRole('button', { name: 'Сдвинуть фото вправо' }));
    await userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    await expect(await savedSquare(args.onCrop)).toMatchObject({ corner: 'yellow' });
  },
};

export const ZoomedInAndNeverEnlarged: Story = {
  args: { shape: 'square' },
  play: async ({ args, canvas, userEvent }) => {
    await canvas.findByRole('application');
    canvas.getByRole('slider', { name: 'Масштаб' }).focus();
    await userEvent.keyboard('{End}');
    await userEvent.click(canvas.getByRole('button', { name: 'Сохранить' }));
    await expect(await savedSquare(args.onCrop)).toMatchObject({ width: 300, height: 300 });
  },
};

export const HeicFromAnIphone: Story = {
  args: { file: HEIC_PHOTO },
  play: async ({ args, canvas, userEvent }) => {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('HEIC');
    await userEvent.click(canvas.getByRole('button', { name: 'Другое фото' }));
    await expect(args.onChooseAnother).toHaveBeenCalledOnce();
  },
};

export const DamagedFile: Story = {
  args: { file: DAMAGED_PHOTO },
  play: async ({ canvas }) => {
    await expect(await canvas.findByRole('alert')).toHaveTextContent('файл повреждён');
    await expect(canvas.queryByRole('button', { name: 'Сохранить' })).toBeNull();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start">
      <Card>
        <ImageCropper {...args} error="Фото не сохранилось: нет связи. Попробуйте ещё раз." />
      </Card>
      <Card>
        <ImageCropper {...args} file={HEIC_PHOTO} />
      </Card>
    </Grid>
  ),
};
