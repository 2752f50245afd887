import { loadAreas, loadStaff, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const staffQuery = (client: Client) => queryOptions({ queryKey: ['staff'], queryFn: () => loadStaff(client) });

export const areasQuery = (client: Client) => queryOptions({ queryKey: ['areas'], queryFn: () => loadAreas(client) });
