import { loadAvailableServices } from '@medcabinet/api';
import { Text } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';

/** It stands in the sticky bar, which has to leave room for the list. */
const MOST_NAMES = 3;

/** For a service that cannot be booked: what else the patient's cards give in its medical area. */
export function ServicesInstead({ areaId }: { areaId: number }) {
  const client = useClient();
  const { data = [] } = useQuery({
    queryKey: ['tariffs', 'servicesOfArea', areaId],
    queryFn: () => loadAvailableServices(client, areaId),
  });
  const online = data.filter(({ availability }) => availability === 'online');
  const names = [...new Set(online.map(({ name }) => `«${name}»`))];
  if (names.length === 0) return null;
  const more = names.length > MOST_NAMES ? ' и другие' : '';
  return (
    <Text size="small" tone="muted" weight="regular">
      {`В этом направлении по вашим картам доступны: ${names.slice(0, MOST_NAMES).join(', ')}${more}.`}
    </Text>
  );
}
