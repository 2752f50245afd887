import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, listQuery, text } from '../declaration/wire-types.ts';
import { roubles, wireDiscount, wirePromotion, wireTariff } from './wire.ts';

export * from './desk-contract.ts';

const crm = { origin: 'spec', family: 'crm', access: { roles: PATIENT } } as const;

const promoCode = text(200);

const service = z.strictObject({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  medical_area_id: z.nullish(id),
  is_serviced: z.optional(z.boolean()),
  not_serviced_text: z.nullish(z.string()),
});

export const tariffsForBanners = operation({
  ...crm,
  id: 'tariffsForBanners',
  method: 'GET',
  path: '/api/v1/cp/td-tariffs-for-banners',
  input: listQuery,
  reply: listOf(z.strictObject({ ...wireTariff.shape, banner_type: z.int() })),
});

/** Prices already take in the promotions that need no code. */
export const tariffsForBuy = operation({
  ...crm,
  id: 'tariffsForBuy',
  method: 'GET',
  path: '/api/v1/cp/td-tariffs-for-buy',
  input: listQuery,
  reply: listOf(wireTariff),
});

export const promotions = operation({
  ...crm,
  id: 'promotions',
  method: 'GET',
  path: '/api/v1/cp/profile/promotion',
  input: listQuery,
  reply: listOf(wirePromotion),
});

export const promotion = operation({
  ...crm,
  id: 'promotion',
  method: 'GET',
  path: '/api/v1/cp/profile/promotion/{promotion_id}',
  input: z.strictObject({ promotion_id: id }),
  reply: wirePromotion,
});

export const tariffsWithPromotion = operation({
  ...crm,
  id: 'tariffsWithPromotion',
  method: 'GET',
  path: '/api/v1/cp/profile/get-tariffs-with-promotion',
  input: listQuery,
  reply: listOf(wireTariff),
});

/** Every tariff under the same promotion as this one, itself included. */
export const promotionTariffs = operation({
  ...crm,
  id: 'promotionTariffs',
  method: 'GET',
  path: '/api/v1/cp/profile/promotion/get-tariffs/{tariff_id}',
  input: z.strictObject({ ...listQuery.shape, tariff_id: id }),
  reply: listOf(wireTariff),
});

/** The services of the patient's usable cards. */
export const profileServices = operation({
  ...crm,
  id: 'profileServices',
  method: 'GET',
  path: '/api/v1/cp/profile/services',
  input: listQuery,
  reply: listOf(service),
});

export const hasPurchasedService = operation({
  ...crm,
  id: 'hasPurchasedService',
  method: 'POST',
  path: '/api/v1/cp/profile/has-purchased-service',
  input: z.strictObject({ service_id: id }),
  reply: z.strictObject({ has_service: z.boolean() }),
});

/** Those of the patient's services that are being provided. The area may stand by itself or in the lists' `filter`. */
export const availableServices = operation({
  ...crm,
  id: 'availableServices',
  method: 'GET',
  path: '/api/v1/cp/profile/available-service',
  input: z.strictObject({
    ...listQuery.shape,
    medical_area_id: z.optional(id),
    filter: z.optional(z.strictObject({ search: z.optional(text(200)), medical_area_id: z.optional(id) })),
  }),
  reply: listOf(service),
});

export const priceFromTariff = operation({
  ...crm,
  id: 'priceFromTariff',
  method: 'POST',
  path: '/api/v1/cp/price-from-tariff',
  input: z.strictObject({ tariff_id: id, promo_code: z.optional(promoCode) }),
  reply: z.strictObject({
    price: roubles,
    full_price: z.nullish(roubles),
    promotion_name: z.nullish(z.string()),
    /** Ours: a renewal's term is counted from the end of the running card. Without it no such promise is made. */
    keeps_days: z.optional(z.boolean()),
  }),
});

/** Spends nothing: a code is used only when a purchase with it is paid. */
export const applyPromoCode = operation({
  ...crm,
  id: 'applyPromoCode',
  origin: 'assumed',
  method: 'POST',
  path: '/api/v1/cp/promo-code',
  input: z.strictObject({ promo_code: promoCode }),
  reply: z.strictObject({ promo_code: z.string(), ...wireDiscount, tariffs: z.array(wireTariff) }),
});
