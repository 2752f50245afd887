import { FILE_RULES, MEGABYTE, type ChosenFile } from '@medcabinet/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fireEvent, fn } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { ChatComposer } from './ChatComposer.tsx';

const STORED: ChosenFile = { id: 'stored', name: 'давление.pdf', size: 86_000, fileId: 1 };
const GOING: ChosenFile = { id: 'going', name: 'снимок.dcm', upload: { status: 'uploading', progress: 0.4 } };
const FAILED: ChosenFile = { id: 'failed', name: 'рецепт.jpg', upload: { status: 'failed', message: 'Нет связи' } };

const attaching = (...files: ChosenFile[]) => ({
  rules: FILE_RULES.attachment,
  files,
  onAdd: fn(),
  onRemove: fn(),
  onRetry: fn(),
});

const meta = {
  title: 'Patterns/ChatComposer',
  component: ChatComposer,
  args: { value: '', onChange: fn(), onSend: fn() },
  render: function Controlled(args) {
    const [value, setValue] = useState(args.value);
    return <ChatComposer {...args} value={value} onChange={setValue} />;
  },
  parameters: {
    guide: {
      use: 'The reply field of a chat. The app owns the text, so a draft survives a failed send or a reload.',
      keyboard: { Enter: 'Sends.', 'Shift+Enter': 'Breaks the line.' },
      accessibility: [
        'The field is named «Сообщение» and keeps the focus after sending.',
        'On a touch screen Enter breaks the line, and only the button sends.',
        'Enter that ends an input-method composition does not send.',
        'A file can also be dropped on the composer or pasted into it. A refused file is announced, and the text stays.',
        'An error is announced and tied to the field.',
      ],
    },
  },
} satisfies Meta<typeof ChatComposer>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Typing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const field = canvas.getByRole('textbox', { name: 'Сообщение' });
    const oneLine = field.offsetHeight;
    await userEvent.type(field, 'Утром 148{Shift>}{Enter}{/Shift}Вечером 135');
    await expect(field).toHaveValue('Утром 148\nВечером 135');
    await expect(field.offsetHeight).toBeGreaterThan(oneLine);
    await expect(args.onSend).not.toHaveBeenCalled();
    await userEvent.keyboard('{Enter}');
    await expect(args.onSend).toHaveBeenCalledOnce();
  },
};

export const OnlySpaces: Story = {
  args: { value: '  ' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Отправить' }));
    await expect(args.onSend).not.toHaveBeenCalled();
    await expect(canvas.getByRole('textbox')).toHaveFocus();
  },
};

export const InputMethodComposition: Story = {
  args: { value: 'Привет' },
  play: async ({ args, canvas }) => {
    await fireEvent.keyDown(canvas.getByRole('textbox'), { key: 'Enter', isComposing: true });
    await expect(args.onSend).not.toHaveBeenCalled();
  },
};

export const FileWithoutText: Story = {
  args: { attach: attaching(STORED) },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Отправить' }));
    await expect(args.onSend).toHaveBeenCalledOnce();
  },
};

export const SentBeforeTheFileIsUploaded: Story = {
  args: { value: 'Вот снимок', attach: attaching(GOING) },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByRole('textbox'), '{Enter}');
    await expect(canvas.getByRole('alert')).toHaveTextContent('Дождитесь, пока загрузятся файлы.');
    await expect(args.onSend).not.toHaveBeenCalled();

    await userEvent.keyboard('{Shift>}{Tab}{Tab}{/Shift}{Enter}');
    await expect(args.attach?.onRemove).toHaveBeenCalledWith(GOING.id);
    await expect(canvas.getByRole('textbox')).toHaveFocus();
  },
};

export const PastedFilesOneTooLarge: Story = {
  args: { value: 'Вот снимки', attach: attaching() },
  play: async ({ args, canvas, userEvent }) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(20 * MEGABYTE + 1)], 'большой.dcm'));
    clipboardData.items.add(new File(['…'], 'малый.dcm'));
    await userEvent.click(canvas.getByRole('textbox'));
    document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    await expect(await canvas.findByRole('alert')).toHaveTextContent(/«большой.dcm» не загружен/);
    await expect(args.attach?.onAdd).toHaveBeenCalledWith([expect.objectContaining({ name: 'малый.dcm' })]);
    await expect(canvas.getByRole('textbox')).toHaveValue('Вот снимки');
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card gap={6}>
      <ChatComposer {...args} />
      <ChatComposer {...args} value={'Утром: 148/92\nВечером: 135/85'} attach={attaching(STORED, GOING, FAILED)} />
      <ChatComposer {...args} value="Спасибо!" error="Нет связи. Текст сохранён, отправьте его ещё раз." />
    </Card>
  ),
};
