import { dateInZone, formatRelativeDay, NBSP, timeInZone, type Bill, type Instant } from '@medcabinet/domain';
import { Banner, Button, EmptyState, IconRetry, useNow, useTimeZone } from '@medcabinet/ui';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import type { BookingProps } from './BookingPage.tsx';
import type { PaymentStage } from './payment-stage.ts';

const DO_NOT_PAY_TWICE = 'Если деньги списаны, не платите повторно';

function Deadline({ at }: { at: Instant }) {
  const timeZone = useTimeZone();
  const now = useNow();
  if (at <= now) return ' Время больше не закреплено за вами: перед оплатой проверим, свободно ли оно.';
  const day = formatRelativeDay(dateInZone(at, timeZone), dateInZone(now, timeZone));
  return ` Время держим за вами ${day} до${NBSP}${timeInZone(at, timeZone)}.`;
}

/** What is known of the money, and what the patient should do about it. */
export function PaymentNotice({ snapshot, send, stage, bill }: BookingProps & { stage: PaymentStage; bill: Bill }) {
  const { failure, paymentStatus, isPaid } = snapshot.context;
  const check = (
    <Button variant="secondary" size="compact" icon={IconRetry} onPress={() => send({ type: 'CHECK_PAYMENT' })}>
      Проверить оплату
    </Button>
  );

  switch (stage) {
    case 'awaiting': {
      const wasChecked = paymentStatus === 'unpaid';
      return (
        <>
          {snapshot.matches({ payment: 'awaiting' }) && <FailureBanner failure={failure} />}
          <Banner tone="warning" title="Вы ещё не записаны" action={wasChecked && check}>
            {wasChecked ? `Оплата пока не поступила. ${DO_NOT_PAY_TWICE}.` : 'Запись подтвердится после оплаты.'}
            {bill.heldUntil !== undefined && <Deadline at={bill.heldUntil} />}
          </Banner>
        </>
      );
    }
    case 'atBank':
      return (
        <Banner title="Открыта страница банка">
          Оплатите там и вернитесь в кабинет. Если страница не открылась или вы её закрыли, нажмите «Проверить оплату».
        </Banner>
      );
    case 'checking':
      return (
        <Banner tone="progress" title="Ждём подтверждения от банка">
          Это может занять до пяти минут. Платить повторно не нужно: страница обновится сама.
        </Banner>
      );
    case 'failed':
      return (
        <Banner tone="danger" title={DO_NOT_PAY_TWICE} action={check}>
          Проверьте оплату ещё раз или обратитесь в поддержку. Если списания не было, попробуйте оплатить снова.
          <SupportLine />
        </Banner>
      );
    case 'unconfirmed':
      return (
        <Banner tone="warning" title={DO_NOT_PAY_TWICE} action={check}>
          За пять минут подтверждение не пришло, поэтому вы пока не записаны. Назовите поддержке номер заявки.
          <SupportLine />
        </Banner>
      );
    case 'slotLost':
      return (
        <EmptyState
          drawing="calendar"
          title={isPaid ? 'Оплата получена' : 'Оплата не поступила'}
          action={<SupportLine />}
        >
          {isPaid
            ? 'Пока шёл платёж, время заняли. Выберите другое: платить снова не нужно, описание сохранено.'
            : `Время заняли раньше. Выберите другое: описание сохранено. ${DO_NOT_PAY_TWICE}.`}
        </EmptyState>
      );
  }
}
