import {
  toKopecks,
  type AppliedPromoCode,
  type Price,
  type Promotion,
  type Service,
  type Tariff,
  type TariffBanner,
} from '@medcabinet/domain';
import { toService } from '../cards/calls.ts';
import type { Client } from '../client/client.ts';
import { nameOfId } from '../config/ids.ts';
import * as calls from './contract.ts';
import { bannerTypeIds, toDiscount, toPromotion, toTariff } from './wire.ts';

export async function loadTariffs(client: Client): Promise<Tariff[]> {
  return (await client.call(calls.tariffsForBuy, {})).data.map(toTariff);
}

/** A banner of an unknown type is left out: there is no telling what it should say. */
export async function loadTariffBanners(client: Client): Promise<TariffBanner[]> {
  const { data } = await client.call(calls.tariffsForBanners, {});
  return data.flatMap((wire) => {
    const type = nameOfId(bannerTypeIds, wire.banner_type);
    return type === 'unknown' ? [] : { type, tariff: toTariff(wire) };
  });
}

export async function loadPromotions(client: Client): Promise<Promotion[]> {
  return (await client.call(calls.promotions, {})).data.map(toPromotion);
}

export async function loadPromotion(client: Client, id: number): Promise<Promotion> {
  return toPromotion(await client.call(calls.promotion, { promotion_id: id }));
}

export async function loadTariffsWithPromotion(client: Client): Promise<Tariff[]> {
  return (await client.call(calls.tariffsWithPromotion, {})).data.map(toTariff);
}

export async function loadPromotionTariffs(client: Client, tariffId: number): Promise<Tariff[]> {
  return (await client.call(calls.promotionTariffs, { tariff_id: tariffId })).data.map(toTariff);
}

export async function loadProfileServices(client: Client): Promise<Service[]> {
  return (await client.call(calls.profileServices, {})).data.map((wire) => toService(wire, client.config));
}

export async function loadAvailableServices(client: Client, medicalAreaId: number): Promise<Service[]> {
  const { data } = await client.call(calls.availableServices, { filter: { medical_area_id: medicalAreaId } });
  return data.map((wire) => toService(wire, client.config));
}

export async function hasPurchasedService(client: Client, serviceId: number): Promise<boolean> {
  return (await client.call(calls.hasPurchasedService, { service_id: serviceId })).has_service;
}

export async function loadPrice(client: Client, tariffId: number, promoCode?: string): Promise<Price> {
  const wire = await client.call(calls.priceFromTariff, {
    tariff_id: tariffId,
    promo_code: promoCode?.trim() || undefined,
  });
  return {
    price: toKopecks(wire.price),
    fullPrice: toKopecks(wire.full_price ?? wire.price),
    promotionName: wire.promotion_name || undefined,
    keepsDays: wire.keeps_days,
  };
}

export async function applyPromoCode(client: Client, typed: string): Promise<AppliedPromoCode> {
  const wire = await client.call(calls.applyPromoCode, { promo_code: typed.trim() });
  return {
    code: wire.promo_code,
    discount: toDiscount(wire),
    tariffs: wire.tariffs.map((tariff) => ({ ...toTariff(tariff), promoCode: wire.promo_code })),
  };
}
