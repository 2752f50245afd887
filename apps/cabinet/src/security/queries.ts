import { loadDevices, pollInterval, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const hasDevicesQuery = (client: Client) =>
  queryOptions({ queryKey: ['capability', 'devices'], queryFn: () => client.supports('devices') });

export const devicesQuery = (client: Client) =>
  queryOptions({ queryKey: ['devices'], queryFn: () => loadDevices(client), refetchInterval: pollInterval });
