import { toKopecks, utcDateOf, type BannerType, type Discount, type Promotion, type Tariff } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';

/** The specification names a tariff's fields but neither spells them nor gives their unit: roubles are a guess. */
export const roubles = z.number().check(z.minimum(0));

export const wireTariff = z.strictObject({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  kind: z.nullish(z.enum(['personal', 'family', 'children'])),
  full_price: z.nullish(roubles),
  unit_price: z.nullish(roubles),
  one_time_price: z.nullish(roubles),
  previous_price: z.nullish(roubles),
  /** Null for no limit. */
  consultation_count: z.nullish(z.int()),
  duration_days: z.nullish(z.int()),
  max_members: z.nullish(z.int()),
  is_single_use: z.optional(z.boolean()),
  has_health: z.optional(z.boolean()),
  has_legal_cloud: z.optional(z.boolean()),
  services: z.optional(
    z.array(
      z.strictObject({ id, name: z.string(), is_serviced: z.optional(z.boolean()), price: z.nullish(z.number()) }),
    ),
  ),
  promotion_id: z.nullish(id),
  promo_code: z.nullish(z.string()),
});

export const wireDiscount = { discount_percent: z.nullish(z.number()), discount_amount: z.nullish(roubles) };

export const wirePromotion = z.strictObject({
  id,
  name: z.string(),
  description: z.nullish(z.string()),
  ...wireDiscount,
  /** UTC midnight of the last Moscow calendar day. */
  last_day: z.nullish(seconds),
  uses_per_client: z.nullish(z.int()),
});

export const bannerTypeIds: Record<BannerType, number> = {
  specialOffer: 1,
  profitablePurchase: 2,
  singleConsultation: 3,
  profitableTerms: 4,
};

/** A zero may be a back end's way to leave a price out, so it means free only where a discount explains it. */
const toPrice = (price: number | null | undefined) => (price ? toKopecks(price) : undefined);

export function toTariff(wire: Tolerated<z.output<typeof wireTariff>>): Tariff {
  return {
    id: wire.id,
    name: wire.name,
    description: wire.description || undefined,
    kind: wire.kind === 'unknown' ? undefined : (wire.kind ?? undefined),
    price: wire.full_price === 0 && (wire.promotion_id || wire.promo_code) ? 0 : toPrice(wire.full_price),
    previousPrice: toPrice(wire.previous_price),
    unitPrice: toPrice(wire.unit_price),
    oneTimePrice: toPrice(wire.one_time_price),
    consultations: wire.consultation_count === null ? 'unlimited' : wire.consultation_count,
    durationDays: wire.duration_days || undefined,
    maxMembers: wire.max_members ?? undefined,
    isSingleUse: wire.is_single_use === true,
    services: (wire.services ?? []).map((service) => ({
      id: service.id,
      name: service.name,
      isSuspended: service.is_serviced === false,
      price: toPrice(service.price),
    })),
    hasHealth: wire.has_health === true,
    hasLegalCloud: wire.has_legal_cloud === true,
    promotionId: wire.promotion_id ?? undefined,
    promoCode: wire.promo_code || undefined,
  };
}

export function toDiscount(wire: {
  discount_percent?: number | null;
  discount_amount?: number | null;
}): Discount | undefined {
  if (wire.discount_percent) return { percent: wire.discount_percent };
  return wire.discount_amount ? { amount: toKopecks(wire.discount_amount) } : undefined;
}

export function toPromotion(wire: z.output<typeof wirePromotion>): Promotion {
  return {
    id: wire.id,
    name: wire.name,
    description: wire.description || undefined,
    discount: toDiscount(wire),
    endsOn: wire.last_day ? utcDateOf(toInstant(wire.last_day)) : undefined,
    usesPerPatient: wire.uses_per_client ?? undefined,
  };
}
