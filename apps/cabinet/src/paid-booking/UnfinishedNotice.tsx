import type { Task } from '@medcabinet/domain';
import { Banner, ButtonLink } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

/** Stands in place of the reply form, since no doctor sees the chat yet. */
export function UnfinishedNotice({ task: { id, status } }: { task: Task }) {
  const needsTime = status === 'slotLost';
  const resume = (
    <ButtonLink href={paths.unfinishedBooking(id)} size="compact">
      {needsTime ? 'Выбрать другое время' : 'Перейти к оплате'}
    </ButtonLink>
  );
  return (
    <Banner tone="warning" title="Вы ещё не записаны" action={resume}>
      {needsTime ? 'Выбранное время уже недоступно.' : 'Запись подтвердится после оплаты.'}
    </Banner>
  );
}
