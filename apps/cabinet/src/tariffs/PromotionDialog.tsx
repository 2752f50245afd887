import { failureOf, formatCount, formatDiscount, formatPromotionEnd, type Promotion } from '@medcabinet/domain';
import { DescriptionList, Dialog, Stack, TariffCard, Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { CardsSkeleton } from '../shell/CardsSkeleton.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { promotedTariffsQuery, promotionQuery } from './queries.ts';
import type { Shop } from './shop.ts';

function termsOf({ discount, endsOn, usesPerPatient }: Promotion) {
  return [
    { label: 'Скидка', value: discount && formatDiscount(discount) },
    { label: 'Срок', value: endsOn && `${formatPromotionEnd(endsOn)}, по московскому времени` },
    {
      label: 'На одного человека',
      value: usesPerPatient && formatCount(usesPerPatient, ['покупка', 'покупки', 'покупок']),
    },
  ].filter(({ value }) => value);
}

function Details({ promotion, shop }: { promotion: Promotion; shop: Shop }) {
  const terms = termsOf(promotion);
  return (
    <Stack>
      {promotion.description && <Text multiline>{promotion.description}</Text>}
      {terms.length > 0 && <DescriptionList items={terms} />}
      <Loaded query={useQuery(promotedTariffsQuery(useClient()))} skeleton={<CardsSkeleton count={1} />}>
        {(tariffs) =>
          tariffs
            .filter(({ promotionId }) => promotionId === promotion.id)
            .map((tariff) => <TariffCard key={tariff.id} {...shop.cardOf(tariff)} />)
        }
      </Loaded>
    </Stack>
  );
}

export function PromotionDialog({ id, shop, onClose }: { id: number; shop: Shop; onClose: () => void }) {
  const query = useQuery(promotionQuery(useClient(), id));
  const isOver = query.isError && failureOf(query.error).kind === 'notFound';
  return (
    <Dialog isOpen title={query.data?.name ?? 'Акция'} onClose={onClose}>
      {isOver ? (
        <Text>Эта акция закончилась или уже использована. Действующие цены указаны в списке тарифов.</Text>
      ) : (
        <Loaded query={query} skeleton={<CardsSkeleton count={1} />}>
          {(promotion) => <Details promotion={promotion} shop={shop} />}
        </Loaded>
      )}
    </Dialog>
  );
}
