import { isCardUsedUp, type ServiceCard } from '@medcabinet/domain';
import { Banner, ButtonLink } from '@medcabinet/ui';
import { paths } from '../app/paths.ts';

/** Only a warning: the server alone knows what a booking costs. */
export function UsedUpNotice({ card }: { card: ServiceCard }) {
  if (!isCardUsedUp(card)) return null;
  const chooseTariff = (
    <ButtonLink href={paths.tariffs} variant="secondary" size="compact">
      Выбрать тариф
    </ButtonLink>
  );
  return (
    <Banner tone="warning" title="Консультации по карте закончились" action={chooseTariff}>
      Для новой записи может понадобиться другая карта.
    </Banner>
  );
}
