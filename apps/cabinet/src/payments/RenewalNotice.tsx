import { dateInZone, formatDate } from '@medcabinet/domain';
import type { PurchaseQuote } from '@medcabinet/flows';
import { Banner, useTimeZone } from '@medcabinet/ui';

/** `isNews`: the card came after the dialog had opened, so the patient may be about to pay twice. */
export function RenewalNotice({ quote: { running, keepsDays }, isNews }: { quote: PurchaseQuote; isNews?: boolean }) {
  const timeZone = useTimeZone();
  if (!running && !isNews) return null;
  const lastDay = running?.expiresAt && formatDate(dateInZone(running.expiresAt, timeZone));
  const outcome =
    lastDay && keepsDays
      ? 'Новой картой можно пользоваться сразу, а её срок отсчитаем от этой даты: дни не пропадут.'
      : 'Вы покупаете ещё одну карту, и их сроки могут идти одновременно.';
  return (
    <Banner tone="warning" title={isNews ? 'Этот тариф только что подключён' : 'Этот тариф у вас уже есть'}>
      {isNews && 'Платите, только если нужна ещё одна карта. '}
      {lastDay && `Ваша карта действует до ${lastDay}. `}
      {outcome}
    </Banner>
  );
}
