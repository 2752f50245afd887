import { amountDue, formatPrice, NBSP, type Bill, type Task } from '@medcabinet/domain';
import { Button, ButtonLink, ConfirmDialog, Inline } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { BookingSummary } from './BookingSummary.tsx';
import { paymentStageOf, PAYMENT_TITLES } from './payment-stage.ts';
import { PaymentNotice } from './PaymentNotice.tsx';

export function PaymentStep({ task, bill, ...props }: BookingProps & { task: Task; bill: Bill }) {
  const { snapshot, send } = props;
  const stage = paymentStageOf(snapshot);
  const price = amountDue(bill) > 0 ? formatPrice(amountDue(bill)) : 'с баланса';
  const check = () => send({ type: 'CHECK_PAYMENT' });

  const pay = (label: string) => (
    <Button isPending={snapshot.matches({ payment: 'opening' })} onPress={() => send({ type: 'PAY' })}>
      {label}
    </Button>
  );
  const actions = {
    awaiting: pay(`Оплатить ${price}`),
    failed: pay(`Оплатить ${price} ещё раз`),
    atBank: <Button onPress={check}>Проверить оплату</Button>,
    checking: <Button isPending>Проверить оплату</Button>,
    unconfirmed: <ButtonLink href={paths.support}>Связаться с поддержкой</ButtonLink>,
    slotLost: <Button onPress={() => send({ type: 'NEXT' })}>Выбрать другое время</Button>,
  };
  const isCancelling = snapshot.matches({ payment: 'cancelling' });

  return (
    <BookingPage
      {...props}
      title={PAYMENT_TITLES[stage]}
      subtitle={`Заявка №${NBSP}${task.id}`}
      footer={{
        summary: bill.isTest && !snapshot.context.isPaid && 'Тестовая оплата: деньги не списываются',
        action: actions[stage],
      }}
    >
      <PaymentNotice {...props} stage={stage} bill={bill} />
      {stage !== 'slotLost' && <BookingSummary {...props} />}
      {(isCancelling || snapshot.can({ type: 'CANCEL' })) && (
        <Inline>
          <Button variant="secondary" onPress={() => send({ type: 'CANCEL' })}>
            Отменить запись
          </Button>
        </Inline>
      )}
      <ConfirmDialog
        isOpen={isCancelling}
        title="Отменить консультацию?"
        description="Вернуть эту заявку будет нельзя. Если деньги уже списаны, оставьте запись и обратитесь в поддержку."
        confirmLabel="Да, отменить"
        cancelLabel="Оставить запись"
        isDestructive
        isPending={snapshot.matches({ payment: { cancelling: 'sending' } })}
        error={isCancelling ? snapshot.context.failure?.message : undefined}
        onConfirm={() => send({ type: 'CONFIRM' })}
        onClose={() => send({ type: 'DISMISS' })}
      />
    </BookingPage>
  );
}
