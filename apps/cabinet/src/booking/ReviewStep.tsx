import { amountDue, formatPrice } from '@medcabinet/domain';
import { Banner, Button, Link, Text } from '@medcabinet/ui';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { paths } from '../app/paths.ts';
import { useCurrentBill } from '../paid-booking/current-bill.ts';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { BookingSummary } from './BookingSummary.tsx';
import { ClashNotice } from './ClashNotice.tsx';

export function ReviewStep(props: BookingProps) {
  const { snapshot, send } = props;
  const { failure, task, slot } = snapshot.context;
  const isUnconfirmed = snapshot.matches('unconfirmed');
  const bill = useCurrentBill(snapshot);
  const due = bill && amountDue(bill);
  const submitLabel = due ? 'Перейти к оплате' : 'Получить консультацию';

  const footer = {
    summary: bill && (due ? `К оплате ${formatPrice(due)}` : `Спишем с баланса ${formatPrice(bill.price)}`),
    action: (
      <Button
        isPending={snapshot.matches('submitting')}
        onPress={() => send({ type: isUnconfirmed ? 'RETRY' : 'SUBMIT' })}
      >
        {isUnconfirmed ? 'Проверить и повторить' : submitLabel}
      </Button>
    ),
  };

  return (
    <BookingPage {...props} title={isUnconfirmed ? 'Запись не подтверждена' : 'Проверьте запись'} footer={footer}>
      {isUnconfirmed ? (
        <Banner tone="warning" title={failure?.message}>
          Мы не знаем, {task ? 'сохранились ли изменения' : 'создалась ли запись'}. Нажмите «Проверить и повторить»:
          вторая запись не появится. Можно также заглянуть в <Link href={paths.tasks}>список консультаций</Link>.
        </Banner>
      ) : (
        <FailureBanner failure={failure} />
      )}
      {slot && !isUnconfirmed && <ClashNotice slot={slot} taskId={task?.id} />}
      <BookingSummary {...props} />
      {task && (
        <Text size="small" tone="muted">
          Вы продолжаете начатую запись, поэтому услуга, карта и пациент остаются прежними.
        </Text>
      )}
    </BookingPage>
  );
}
