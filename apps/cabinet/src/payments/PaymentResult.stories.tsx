import { answer, calls, refuse, sample } from '@medcabinet/api/fixtures';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useLocation } from 'react-router-dom';
import { expect, screen, waitFor } from 'storybook/test';
import { CabinetAt, ScreenFrame, screenStories, shows, type Scene } from '../app/cabinet.fixtures.tsx';
import { PaymentResultDialog } from './PaymentResultDialog.tsx';

const returnedWith = (hint: string) => `/lk/support?payment-status=${hint}&payment-id=5001`;

export default {
  title: 'Screens/Payment result',
  tags: ['!autodocs'],
  ...screenStories,
  args: { path: returnedWith('success') },
} satisfies Meta<Scene>;

type Story = StoryObj<Scene>;

const plainBackEnd = refuse(calls.capabilities, 404);
const failed = answer(calls.payment, { status: 'failed' });

export const Paid: Story = { tags: ['visual'], play: shows('Оплата прошла', 'Спасибо за покупку!') };

export const Waiting: Story = {
  args: { replies: [answer(calls.payment, { status: 'pending', payment_url: 'https://pay.example.org/1' })] },
  play: shows('Проверяем оплату', 'Вернуться к оплате'),
};

export const Failed: Story = {
  tags: ['visual'],
  args: { path: returnedWith('fail'), replies: [failed] },
  play: shows('Оплата не прошла', 'Если деньги списаны, не платите повторно'),
};

export const FailedThoughTheAddressSaysPaid: Story = { args: { replies: [failed] }, play: shows('Оплата не прошла') };

export const PaidThoughTheAddressSaysFailed: Story = {
  args: { path: returnedWith('fail') },
  play: shows('Оплата прошла'),
};

export const AmountDisputed: Story = {
  args: { replies: [answer(calls.payment, { status: 'disputed' })] },
  play: shows('Оплата не подтверждена', 'Номер платежа: 5001'),
};

export const ServerFault: Story = { args: { replies: [refuse(calls.payment, 500)] }, play: shows('Проверяем оплату') };

export const OldCardsProveNothing: Story = {
  args: { path: '/lk/cards?payment-status=success', replies: [plainBackEnd] },
  play: shows(new RegExp(sample.wireCards[0]?.tariff_name ?? ''), 'Проверяем оплату'),
};

export const NoAnswerInFiveMinutes: Story = {
  render: (scene) => (
    <ScreenFrame {...scene}>
      <PaymentResultDialog verdict="unconfirmed" paymentId={5001} onCheck={() => {}} onClose={() => {}} />
    </ScreenFrame>
  ),
  play: shows('Оплата не подтверждена', 'Связаться с поддержкой'),
};

function AddressProbe() {
  return <div data-testid="address" data-search={useLocation().search} />;
}

export const PaidLeavesNothingForBack: Story = {
  render: (scene) => (
    <CabinetAt {...scene}>
      <AddressProbe />
    </CabinetAt>
  ),
  play: async ({ userEvent }) => {
    await screen.findByRole('dialog', { name: 'Оплата прошла' });
    await waitFor(() => expect(screen.getByTestId('address')).toHaveAttribute('data-search', ''));
    await userEvent.click(screen.getByRole('link', { name: 'Перейти к консультациям' }));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const ClosedByKeyboard: Story = {
  play: async ({ userEvent }) => {
    const dialog = await screen.findByRole('dialog', { name: 'Оплата прошла' });
    await waitFor(() => expect(dialog).toHaveFocus());
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};
