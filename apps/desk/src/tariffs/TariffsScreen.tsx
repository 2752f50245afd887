import type { Client, DeskTariff } from '@medcabinet/api';
import { bannerTypeNames, formatPrice, formatTerm, NBSP, tariffKindNames } from '@medcabinet/domain';
import { StatusChip, type DataColumn } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { CatalogueRoutes } from '../editing/CatalogueRoutes.tsx';
import { servicesQuery, tariffsQuery } from './queries.ts';
import { TariffEditor } from './TariffEditor.tsx';

const COLUMNS: DataColumn<DeskTariff>[] = [
  { header: 'Название', place: 'title', cell: ({ name }) => name },
  { header: 'Для кого', cell: ({ kind }) => tariffKindNames[kind].replace(' ', NBSP) },
  { header: 'Цена', cell: ({ price }) => (price === null ? '—' : formatPrice(price)) },
  { header: 'Срок', cell: ({ durationDays }) => formatTerm(durationDays) },
  { header: 'Консультаций', cell: ({ consultationLimit }) => consultationLimit ?? 'Без ограничений' },
  { header: 'Баннер', cell: ({ bannerType }) => (bannerType ? bannerTypeNames[bannerType] : '—') },
  {
    header: 'Статус',
    place: 'corner',
    cell: ({ isOnSale }) => (isOnSale ? <StatusChip tone="good">В продаже</StatusChip> : <StatusChip>Снят</StatusChip>),
  },
];

export function TariffsScreen({ client }: { client: Client }) {
  const tariffs = useQuery(tariffsQuery(client));
  const services = useQuery(servicesQuery(client));
  return (
    <CatalogueRoutes
      title="Тарифы"
      href="/tariffs"
      addLabel="Добавить тариф"
      empty={{ title: 'Тарифов пока нет', advice: 'Сначала добавьте услуги, затем соберите из них тариф.' }}
      rows={services.data && tariffs.data}
      queries={[tariffs, services]}
      columns={COLUMNS}
      editor={(row) => (
        <TariffEditor key={row?.id} client={client} tariff={row} services={services.data?.services ?? []} />
      )}
    />
  );
}
