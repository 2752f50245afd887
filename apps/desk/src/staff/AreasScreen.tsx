import type { Area, Client } from '@medcabinet/api';
import { Text, type DataColumn } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { CatalogueRoutes } from '../editing/CatalogueRoutes.tsx';
import { AreaEditor, areaKindLooks } from './AreaEditor.tsx';
import { areasQuery } from './queries.ts';

const COLUMNS: DataColumn<Area>[] = [
  { header: 'Название', place: 'title', cell: ({ name }) => name },
  { header: 'Вид', cell: ({ kind }) => areaKindLooks[kind].label },
  {
    header: 'Темы',
    cell: ({ topics }) => <Text maxLines={2}>{topics.map(({ name }) => name).join(', ') || '—'}</Text>,
  },
];

export function AreasScreen({ client }: { client: Client }) {
  const query = useQuery(areasQuery(client));
  return (
    <CatalogueRoutes
      title="Направления"
      href="/areas"
      addLabel="Добавить направление"
      empty={{
        title: 'Направлений пока нет',
        advice: 'Добавьте первое, например «Терапия». Направление связывает услугу с её специалистами.',
      }}
      rows={query.data}
      queries={[query]}
      columns={COLUMNS}
      editor={(row) => <AreaEditor key={row?.id} client={client} area={row} />}
    />
  );
}
