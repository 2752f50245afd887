import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { IconAdd, IconClose, IconDelete, IconEdit, IconRetry } from '../../foundations/Icon/glyphs.ts';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { IconButton } from './IconButton.tsx';

const meta = {
  title: 'Primitives/Actions/IconButton',
  component: IconButton,
  args: { icon: IconClose, label: 'Закрыть', onPress: fn() },
  parameters: {
    guide: {
      use: 'For a familiar action where there is no room for a word: close, delete, send. If the icon could be misread, use Button.',
      keyboard: { 'Enter, Space': 'Presses the button.' },
      accessibility: ['`label` is required and is the button’s name.', 'The target is at least 44 by 44 px.'],
    },
  },
} satisfies Meta<typeof IconButton>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Close: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const button = canvas.getByRole('button', { name: 'Закрыть' });
    await userEvent.click(button);
    await userEvent.keyboard(' ');
    await expect(args.onPress).toHaveBeenCalledTimes(2);
    await expect(Math.min(button.offsetWidth, button.offsetHeight)).toBeGreaterThanOrEqual(44);
  },
};

export const AllStates: Story = {
  tags: ['visual'],
  render: (args) => (
    <Inline>
      <IconButton {...args} />
      <IconButton icon={IconAdd} label="Добавить" variant="primary" />
      <IconButton icon={IconEdit} label="Изменить" variant="secondary" />
      <IconButton icon={IconRetry} label="Повторить" variant="secondary" isPending />
      <IconButton icon={IconDelete} label="Удалить" isDisabled />
      <IconButton icon={IconAdd} label="Добавить" variant="primary" isDisabled />
    </Inline>
  ),
};
