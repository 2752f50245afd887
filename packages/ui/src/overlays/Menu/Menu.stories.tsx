import type { Meta, StoryObj } from '@storybook/react-vite';
import { FileText, Pencil, Send, Trash2 } from 'lucide-react';
import { expect, fn, screen } from 'storybook/test';
import { expectFocus } from '../../fields/Field/field.driver.ts';
import { Inline } from '../../layout/Inline/Inline.tsx';
import { overlayDriver } from '../Dialog/dialog.driver.ts';
import { Opened } from '../Popover/popover.fixtures.tsx';
import { Menu } from './Menu.tsx';

const rename = fn();

const meta = {
  title: 'Primitives/Overlays/Menu',
  component: Menu,
  args: {
    label: 'Документ',
    items: [
      { label: 'Открыть', icon: FileText, href: '/documents/1' },
      { label: 'Переименовать', icon: Pencil, onAction: rename },
      { label: 'Отправить врачу', icon: Send, isDisabled: true, onAction: fn() },
      { label: 'Удалить', icon: Trash2, isDestructive: true, onAction: fn() },
    ],
  },
  parameters: {
    guide: {
      use: 'For secondary actions on one thing. Never hide a screen’s main action in it. To choose a value, use Select.',
      keyboard: {
        'Enter, Space, Down': 'Open the menu.',
        'Arrows, letters': 'Move between items.',
        Escape: 'Closes it.',
      },
      accessibility: [
        'An item that leads somewhere is a real link.',
        'The focus returns to the button, also after a dialog that an item opened.',
      ],
    },
  },
} satisfies Meta<typeof Menu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByMouse: Story = {
  play: async ({ userEvent }) => {
    const menu = overlayDriver(userEvent, 'Документ', 'menu');
    await menu.open();
    await userEvent.click(screen.getByRole('menuitem', { name: 'Переименовать' }));
    await menu.expectClosed();
    await expect(rename).toHaveBeenCalledOnce();
  },
};

export const ByKeyboard: Story = {
  args: { trigger: 'icon' },
  play: async ({ userEvent }) => {
    const menu = overlayDriver(userEvent, 'Документ', 'menu');
    await userEvent.keyboard('{Tab}{Enter}');
    await expectFocus(await screen.findByRole('menuitem', { name: 'Открыть' }));
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await menu.expectClosed();
    await expect(rename).toHaveBeenCalledOnce();
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => (
    <Opened height={260}>
      <Inline>
        <Menu {...args} />
        <Menu {...args} trigger="icon" />
      </Inline>
    </Opened>
  ),
};
