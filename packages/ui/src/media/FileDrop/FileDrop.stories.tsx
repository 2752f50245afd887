import { fieldMessages, FILE_RULES, MEGABYTE } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { Form } from '../../fields/Form/Form.tsx';
import { Grid } from '../../layout/Grid/Grid.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { chooseFiles, dropFiles, fileOfSize, pasteFiles } from './FileDrop.driver.ts';
import { FileDrop, type FileDropItem, type FileDropProps } from './FileDrop.tsx';

const IN_PROGRESS: FileDropItem[] = [
  { id: '1', name: 'давление.pdf', size: 86_016 },
  { id: '2', name: 'выписка.pdf', upload: { status: 'uploading', progress: 0.42 } },
  { id: '3', name: 'УЗИ.pdf', upload: { status: 'failed', message: 'Связь прервалась' } },
];

function StatefulFileDrop(props: FileDropProps) {
  const [files, setFiles] = useState(props.files ?? []);
  const add = (added: File[]) => {
    props.onAdd(added);
    setFiles([...files, ...added.map(({ name, size }) => ({ id: crypto.randomUUID(), name, size }))]);
  };
  const remove = (id: string) => setFiles(files.filter((file) => file.id !== id));
  return <FileDrop {...props} files={files} onAdd={add} onRemove={remove} />;
}

const meta = {
  title: 'Primitives/Media/FileDrop',
  component: FileDrop,
  args: { label: 'Документы и фотографии', onAdd: fn(), onRetry: fn() },
  render: (args) => <StatefulFileDrop {...args} />,
  parameters: {
    guide: {
      use: 'To attach files to a form. It checks them against `rules`, keeps the valid ones and says why each of the others was refused. It uploads nothing: start the upload in `onAdd`, report it through `files`, and abort it in `onRemove`.',
      keyboard: {
        'Enter, Space': 'On the button, opens the system’s file dialog.',
        'Ctrl+V, ⌘V': 'On the button, attaches the files in the clipboard.',
      },
      accessibility: [
        'Dragging is never required, and is not suggested on a touch screen.',
        'The limits are stated before anything is chosen and describe the group.',
        'Refusals and finished uploads are announced.',
        'Removing a file moves the focus to the button instead of losing it.',
      ],
    },
  },
} satisfies Meta<typeof FileDrop>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  play: async ({ canvas }) => {
    await expect(canvas.getByRole('group')).toHaveAccessibleDescription(/До\s4\sМБ каждый, не больше 10\sфайлов/);
  },
};

export const Dropped: Story = {
  play: async ({ canvas }) => {
    await dropFiles(canvas.getByText('или перетащите сюда'), [fileOfSize('рецепт.png', 2048)]);
    await expect(await canvas.findByRole('listitem')).toHaveTextContent(/рецепт\.png2\sКБ/);
  },
};

export const Pasted: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await pasteFiles([fileOfSize('снимок экрана.png', 2048)]);
    await expect(await canvas.findByRole('listitem')).toHaveTextContent('снимок экрана.png');
  },
};

export const RequiredInAForm: Story = {
  render: (args) => (
    <Form onSubmit={fn()}>
      <StatefulFileDrop {...args} isRequired />
      <Button type="submit">Отправить</Button>
    </Form>
  ),
  play: async ({ canvas, canvasElement, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Отправить' }));
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Выбрать файлы' })).toHaveFocus());
    await expect(canvas.getByRole('group')).toHaveAccessibleDescription(new RegExp(fieldMessages.required));
    await chooseFiles(canvasElement, [fileOfSize('рецепт.png', 2048)]);
    await expect(canvas.queryByText(fieldMessages.required)).toBeNull();
  },
};

export const SomeFilesRefused: Story = {
  args: { rules: { ...FILE_RULES.default, types: ['image', '.pdf'] } },
  play: async ({ args, canvas, canvasElement }) => {
    const valid = fileOfSize('давление.pdf', 86_016);
    const invalid = [fileOfSize('скан.jpg', 5 * MEGABYTE), fileOfSize('setup.exe', 10), fileOfSize('фото.zip', 10)];
    await chooseFiles(canvasElement, [...invalid, valid]);
    await expect(args.onAdd).toHaveBeenCalledWith([valid]);
    const alert = canvas.getByRole('alert');
    await expect(alert).toHaveTextContent('«скан.jpg» не загружен. Максимальный размер — 4 МБ, а у него 5 МБ.');
    await expect(alert).toHaveTextContent('Файлы с расширением .exe загружать нельзя.');
    await expect(alert).toHaveTextContent('«фото.zip» не загружен. Подходят только изображения и PDF.');
  },
};

export const WholeAlbumChosen: Story = {
  args: { rules: { maxFiles: 2 }, files: IN_PROGRESS.slice(0, 1) },
  play: async ({ canvas, canvasElement }) => {
    await chooseFiles(
      canvasElement,
      Array.from({ length: 200 }, (_, number) => fileOfSize(`IMG_${number}.jpg`, 10)),
    );
    await expect(canvas.getAllByRole('listitem')).toHaveLength(2);
    await expect(canvas.getByRole('alert')).toHaveTextContent(/не больше 2 файлов.*ещё 194 файла/);
  },
};

export const UploadCancelledByKeyboard: Story = {
  args: { files: IN_PROGRESS },
  play: async ({ args, canvas, userEvent }) => {
    canvas.getByRole('button', { name: 'Отменить загрузку «выписка.pdf»' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.queryByRole('progressbar')).toBeNull();
    await expect(canvas.getByRole('button', { name: 'Выбрать файлы' })).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: /Повторить/ }));
    await expect(args.onRetry).toHaveBeenCalledWith('3');
  },
};

export const XRayOfAnySize: Story = {
  args: { label: 'Снимок грудной клетки', rules: FILE_RULES.xray },
  play: async ({ canvas, canvasElement }) => {
    await chooseFiles(canvasElement, [fileOfSize('CHEST.DCM', 25 * MEGABYTE)]);
    await expect(canvas.getByRole('listitem')).toHaveTextContent('25 МБ');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Grid column="wide" align="start" gap={6}>
      <FileDrop {...args} rules={FILE_RULES.attachment} files={IN_PROGRESS} onRemove={fn()} />
      <Stack gap={6}>
        <FileDrop {...args} label="Снимок грудной клетки" rules={FILE_RULES.xray} error="Прикрепите снимок" />
        <FileDrop {...args} label="Фотография" rules={FILE_RULES.avatar} isDisabled />
      </Stack>
    </Grid>
  ),
};
