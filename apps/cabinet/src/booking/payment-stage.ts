import type { BookingSnapshot } from '@medcabinet/flows';

export const PAYMENT_TITLES = {
  awaiting: 'Ожидает оплаты',
  atBank: 'Завершите оплату',
  checking: 'Проверяем оплату',
  failed: 'Оплата не прошла',
  unconfirmed: 'Оплата не подтверждена',
  slotLost: 'Это время уже занято',
};

export type PaymentStage = keyof typeof PAYMENT_TITLES;

const OWN_PAGES = ['atBank', 'checking', 'failed', 'unconfirmed', 'slotLost'] as const;

/** Which page is shown. The question about cancelling stands over the page from which it was asked. */
export function paymentStageOf(snapshot: BookingSnapshot): PaymentStage {
  const { paymentStatus, paymentHint } = snapshot.context;
  if (snapshot.matches({ payment: 'cancelling' })) {
    if (paymentStatus === 'slotLost') return 'slotLost';
    if (paymentStatus === 'declined' || paymentHint === 'fail') return 'failed';
  }
  return OWN_PAGES.find((stage) => snapshot.matches({ payment: stage })) ?? 'awaiting';
}
