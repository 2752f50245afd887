import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fireEvent, fn } from 'storybook/test';
import { Card } from '../../layout/Card/Card.tsx';
import { Attachment } from '../../media/Attachment/Attachment.tsx';
import { ChatComposer } from './ChatComposer.tsx';

const FILE = <Attachment name="давление.pdf" size={86_000} onRemove={fn()} />;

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
  args: { onAttach: fn(), attachments: FILE },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Отправить' }));
    await expect(args.onSend).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Card gap={6}>
      <ChatComposer {...args} />
      <ChatComposer {...args} value={'Утром: 148/92\nВечером: 135/85'} onAttach={fn()} attachments={FILE} />
      <ChatComposer {...args} value="Спасибо!" error="Нет связи. Текст сохранён, отправьте его ещё раз." />
    </Card>
  ),
};
