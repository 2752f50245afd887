import type { Client, DeskService, DeskServices } from '@medcabinet/api';
import { formatPrice } from '@medcabinet/domain';
import { StatusChip, Text, type DataColumn } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { CatalogueRoutes } from '../editing/CatalogueRoutes.tsx';
import { servicesQuery } from './queries.ts';
import { ServiceEditor } from './ServiceEditor.tsx';

function statusOf({ isAvailable, area }: DeskService, areas: DeskServices['areas']) {
  if (!isAvailable) return <StatusChip>Недоступна</StatusChip>;
  if (!area) return <StatusChip tone="accent">Без записи</StatusChip>;
  const isStaffed = areas.some(({ name, specialists }) => name === area && specialists > 0);
  return isStaffed ? (
    <StatusChip tone="good">Идёт запись</StatusChip>
  ) : (
    <StatusChip tone="warning">Нет врачей</StatusChip>
  );
}

export function ServicesScreen({ client }: { client: Client }) {
  const query = useQuery(servicesQuery(client));
  const areas = query.data?.areas ?? [];
  const columns: DataColumn<DeskService>[] = [
    { header: 'Название', place: 'title', cell: ({ name }) => name },
    { header: 'Описание', place: 'paragraph', cell: ({ description }) => <Text maxLines={2}>{description}</Text> },
    { header: 'Направление', cell: ({ area }) => area || '—' },
    { header: 'Цена', cell: ({ price }) => (price === null ? 'В тарифе' : formatPrice(price)) },
    { header: 'Статус', place: 'corner', cell: (service) => statusOf(service, areas) },
  ];
  return (
    <CatalogueRoutes
      title="Услуги"
      href="/services"
      addLabel="Добавить услугу"
      empty={{ title: 'Услуг пока нет', advice: 'Добавьте первую, например «Терапевт». Из услуг собираются тарифы.' }}
      rows={query.data?.services}
      queries={[query]}
      columns={columns}
      editor={(row) => <ServiceEditor key={row?.id} client={client} service={row} areas={areas} />}
    />
  );
}
