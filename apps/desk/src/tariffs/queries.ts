import { loadDeskPromotions, loadDeskServices, loadDeskTariffs, type Client } from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

export const tariffsQuery = (client: Client) =>
  queryOptions({ queryKey: ['tariffs'], queryFn: () => loadDeskTariffs(client) });

export const servicesQuery = (client: Client) =>
  queryOptions({ queryKey: ['services'], queryFn: () => loadDeskServices(client) });

export const promotionsQuery = (client: Client) =>
  queryOptions({ queryKey: ['promotions'], queryFn: () => loadDeskPromotions(client) });
