import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ComponentProps } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { expectFocus } from '../../fields/Field/field.driver.ts';
import { overlayDriver } from '../Dialog/dialog.driver.ts';
import { Menu } from '../Menu/Menu.tsx';
import { ConfirmDialog } from './ConfirmDialog.tsx';
import type { User } from '../../fields/Field/field.driver.ts';

function Cancellation(props: ComponentProps<typeof ConfirmDialog>) {
  const [isOpen, setOpen] = useState(false);
  function confirm() {
    props.onConfirm();
    setOpen(false);
  }
  return (
    <>
      <Menu label="Запись" items={[{ label: 'Отменить', isDestructive: true, onAction: () => setOpen(true) }]} />
      <ConfirmDialog {...props} isOpen={isOpen} onClose={() => setOpen(false)} onConfirm={confirm} />
    </>
  );
}

/** From a menu, the hardest case for the focus: the item that opened the dialog is gone when it closes. */
async function ask(user: User) {
  const menu = overlayDriver(user, 'Запись', 'menu');
  const dialog = overlayDriver(user, 'Запись', 'alertdialog');
  await menu.open();
  await user.click(screen.getByRole('menuitem'));
  await expectFocus(await screen.findByRole('button', { name: 'Оставить' }));
  return dialog;
}

const meta = {
  title: 'Primitives/Overlays/ConfirmDialog',
  component: ConfirmDialog,
  render: (args) => <Cancellation {...args} />,
  args: {
    isOpen: false,
    title: 'Отменить запись?',
    description: 'Время 17:30 в четверг, 11 марта, сможет занять другой пациент.',
    confirmLabel: 'Отменить запись',
    cancelLabel: 'Оставить',
    isDestructive: true,
    onClose: fn(),
    onConfirm: fn(),
  },
  parameters: {
    guide: {
      use: 'Before an action that is hard to undo. Name both answers with verbs, so that they make sense without the question.',
      keyboard: { Escape: 'Declines.', Tab: 'Moves between the answers.' },
      accessibility: [
        'It is an alert dialog, and its description is read out with the title.',
        'The focus starts on the harmless answer.',
        'A failure is announced inside the dialog, where the action can be tried again.',
      ],
    },
  },
} satisfies Meta<typeof ConfirmDialog>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Declined: Story = {
  play: async ({ args, userEvent }) => {
    const dialog = await ask(userEvent);
    await userEvent.keyboard('{Enter}');
    await dialog.expectClosed();
    await expect(args.onConfirm).not.toHaveBeenCalled();
  },
};

export const Confirmed: Story = {
  play: async ({ args, userEvent }) => {
    const dialog = await ask(userEvent);
    await userEvent.click(screen.getByRole('button', { name: 'Отменить запись' }));
    await dialog.expectClosed();
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Pending: Story = {
  args: { isPending: true },
  play: async ({ userEvent }) => {
    await ask(userEvent);
    await userEvent.keyboard('{Escape}{Enter}');
    await expect(screen.getByRole('alertdialog')).toBeVisible();
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: (args) => <ConfirmDialog {...args} isOpen error="Нет соединения с интернетом. Попробуйте ещё раз." />,
};
