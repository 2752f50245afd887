import {
  applyPromoCode,
  hasPurchasedService,
  loadProfileServices,
  loadPromotion,
  loadPromotions,
  loadPromotionTariffs,
  loadTariffBanners,
  loadTariffs,
  loadTariffsWithPromotion,
  type Client,
} from '@medcabinet/api';
import { queryOptions } from '@tanstack/react-query';

const query = <Data>(key: unknown[], queryFn: () => Promise<Data>) =>
  queryOptions({ queryKey: ['tariffs', ...key], queryFn });

export const tariffsQuery = (client: Client) => query(['onSale'], () => loadTariffs(client));

export const bannersQuery = (client: Client) => query(['banners'], () => loadTariffBanners(client));

export const promotionsQuery = (client: Client) => query(['promotions'], () => loadPromotions(client));

export const promotionQuery = (client: Client, id: number) => query(['promotion', id], () => loadPromotion(client, id));

export const promotedTariffsQuery = (client: Client) => query(['promoted'], () => loadTariffsWithPromotion(client));

export const samePromotionQuery = (client: Client, tariffId: number) =>
  query(['samePromotion', tariffId], () => loadPromotionTariffs(client, tariffId));

export const ownServicesQuery = (client: Client) => query(['ownServices'], () => loadProfileServices(client));

export const hasServiceQuery = (client: Client, serviceId: number) =>
  query(['hasService', serviceId], () => hasPurchasedService(client, serviceId));

/** Checks of a code are limited, so a return to the tab does not spend one. */
export const promoCodeQuery = (client: Client, code: string) =>
  queryOptions({ ...query(['promoCode', code], () => applyPromoCode(client, code)), refetchOnWindowFocus: false });
