import { loadAvailableServices } from '@medcabinet/api';
import { Banner } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';

/** For a service that cannot be booked: what else the patient's cards give in its medical area. */
export function ServicesInstead({ areaId }: { areaId: number }) {
  const client = useClient();
  const { data = [] } = useQuery({
    queryKey: ['tariffs', 'servicesOfArea', areaId],
    queryFn: () => loadAvailableServices(client, areaId),
  });
  const names = data.filter(({ availability }) => availability === 'online').map(({ name }) => `«${name}»`);
  return names.length > 0 && <Banner>{`В этом направлении по вашим картам доступны: ${names.join(', ')}.`}</Banner>;
}
