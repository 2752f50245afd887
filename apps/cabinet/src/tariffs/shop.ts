import { tariffHolding, type AppliedPromoCode, type Tariff } from '@medcabinet/domain';
import { useNow, useTimeZone, type TariffCardProps } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { cardsQuery } from '../cards/queries.ts';

/** What makes a tariff look the same wherever the page shows it. */
export interface Shop {
  /** At the promo code's price, where there is one. */
  priced: (tariff: Tariff) => Tariff;
  cardOf: (tariff: Tariff) => TariffCardProps;
}

export function useShop(applied: AppliedPromoCode | undefined, buy: (tariff: Tariff) => void): Shop {
  const { data: cards = [] } = useQuery(cardsQuery(useClient()));
  const now = useNow();
  const timeZone = useTimeZone();
  const priced = (tariff: Tariff) => applied?.tariffs.find(({ id }) => id === tariff.id) ?? tariff;
  return {
    priced,
    cardOf: (tariff) => ({
      tariff: priced(tariff),
      holding: tariffHolding(tariff.id, cards, now, timeZone),
      onBuy: () => buy(priced(tariff)),
    }),
  };
}
