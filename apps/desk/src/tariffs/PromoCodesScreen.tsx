import type { Client, DeskPromotion } from '@medcabinet/api';
import {
  dateInZone,
  discountOf,
  formatDate,
  formatDiscount,
  formatNumber,
  MOSCOW_ZONE,
  promotionState,
  type PlainDate,
  type PromotionState,
} from '@medcabinet/domain';
import { StatusChip, useNow, type DataColumn, type StatusChipProps } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { CatalogueRoutes } from '../editing/CatalogueRoutes.tsx';
import { PromotionEditor } from './PromotionEditor.tsx';
import { promotionsQuery, tariffsQuery } from './queries.ts';

const CHIPS: Record<PromotionState, StatusChipProps> = {
  running: { tone: 'good', children: 'Действует' },
  upcoming: { tone: 'accent', children: 'Ещё не началась' },
  usedUp: { tone: 'warning', children: 'Исчерпана' },
  ended: { children: 'Срок истёк' },
  disabled: { children: 'Выключена' },
};

const formatPeriod = ({ startsOn, endsOn }: DeskPromotion) =>
  [startsOn && `с ${formatDate(startsOn)}`, endsOn && `по ${formatDate(endsOn)}`].filter(Boolean).join(' ') ||
  'Без срока';

const formatUses = ({ uses, maxUses }: DeskPromotion) =>
  formatNumber(uses) + (maxUses === null ? '' : ` из ${formatNumber(maxUses)}`);

const columnsOn = (today: PlainDate): DataColumn<DeskPromotion>[] => [
  { header: 'Название', place: 'title', cell: ({ name }) => name },
  { header: 'Код', cell: ({ code }) => code ?? 'Акция, без кода' },
  { header: 'Скидка', cell: (promotion) => formatDiscount(discountOf(promotion)) },
  { header: 'Срок', cell: formatPeriod },
  { header: 'Покупок', cell: formatUses },
  {
    header: 'Статус',
    place: 'corner',
    cell: (promotion) => <StatusChip {...CHIPS[promotionState(promotion, today)]} />,
  },
];

export function PromoCodesScreen({ client }: { client: Client }) {
  const promotions = useQuery(promotionsQuery(client));
  const tariffs = useQuery(tariffsQuery(client));
  return (
    <CatalogueRoutes
      title="Промокоды и акции"
      href="/promo-codes"
      addLabel="Добавить скидку"
      empty={{ title: 'Скидок пока нет', advice: 'Промокод пациент вводит сам, а акция снижает цену для всех.' }}
      rows={tariffs.data && promotions.data}
      queries={[promotions, tariffs]}
      columns={columnsOn(dateInZone(useNow(), MOSCOW_ZONE))}
      editor={(row) => <PromotionEditor key={row?.id} client={client} promotion={row} tariffs={tariffs.data ?? []} />}
    />
  );
}
