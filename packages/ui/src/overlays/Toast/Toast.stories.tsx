import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen } from 'storybook/test';
import { Button } from '../../actions/Button/Button.tsx';
import { expectFocus } from '../../fields/Field/field.driver.ts';
import { Dialog } from '../Dialog/Dialog.tsx';
import { ToastProvider, useToast } from './ToastProvider.tsx';
import { createToastStore, type Toast } from './toast-store.ts';
import { Toasts } from './Toasts.tsx';

const undo = fn();
const closeDialog = fn();

const saved: Toast = { kind: 'success', message: 'Измерение сохранено', action: { label: 'Отменить', onPress: undo } };

function Save() {
  const showToast = useToast();
  return <Button onPress={() => showToast(saved)}>Сохранить</Button>;
}

/** Held, so that the picture does not depend on when it is taken. */
function heldToasts() {
  const store = createToastStore();
  store.hold('story', true);
  store.show({ kind: 'warning', message: 'Нет соединения с интернетом', isGlobal: true });
  store.show(saved);
  store.show({ message: 'Врач ответил в чате' });
  store.show({ kind: 'error', message: 'Не удалось загрузить файл «Выписка из стационара.pdf»: он больше 20 МБ' });
  return store;
}

function EveryKind() {
  const [store] = useState(heldToasts);
  return <Toasts store={store} />;
}

const meta = {
  title: 'Primitives/Overlays/Toast',
  component: ToastProvider,
  args: { children: <Save /> },
  parameters: {
    guide: {
      use: "For news that needs no answer. Wrap the app in `ToastProvider`, then:\n\n```tsx\nconst showToast = useToast();\nshowToast({ kind: 'success', message: 'Измерение сохранено' });\n```\n\nA toast goes after five seconds. The same message twice is shown once; more than three wait their turn. `isGlobal` puts it at the top, and so does a `ChatPage`. An error that needs an action must also stay beside what failed.",
      keyboard: { Tab: 'Reaches its buttons, after the page’s own.' },
      accessibility: [
        'It is announced politely and never takes the focus.',
        'It does not expire under the pointer or the focus, or while the tab is hidden.',
        'Its kind is an icon with a name, not only a colour.',
        'It stays readable and pressable above a dialog.',
      ],
    },
  },
} satisfies Meta<typeof ToastProvider>;

export default meta;
type Story = StoryObj<typeof meta>;

export const DuplicatesMerged: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(screen.getByRole('button', { name: 'Сохранить' }));
    await userEvent.click(screen.getByRole('button', { name: 'Сохранить' }));
    await expect(screen.getAllByText('Измерение сохранено')).toHaveLength(1);
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(undo).toHaveBeenCalledOnce();
    await expect(screen.queryByText('Измерение сохранено')).toBeNull();
    await expectFocus(screen.getByRole('button', { name: 'Сохранить' }));
  },
};

export const AboveADialog: Story = {
  tags: ['!autodocs'],
  args: { children: <Dialog isOpen title="Новое измерение" onClose={closeDialog} actions={<Save />} /> },
  play: async ({ userEvent }) => {
    await screen.findByRole('dialog');
    await userEvent.click(screen.getByRole('button', { name: 'Сохранить' }));
    await userEvent.click(screen.getByRole('button', { name: 'Закрыть уведомление' }));
    await expect(screen.queryByText('Измерение сохранено')).toBeNull();
    await expect(closeDialog).not.toHaveBeenCalled();
  },
};

export const AllStates: Story = {
  tags: ['visual', '!autodocs'],
  render: () => <EveryKind />,
};
