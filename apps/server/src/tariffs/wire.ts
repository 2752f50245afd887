import { toRoubles, utcMidnightOf, type Kopecks } from '@medcabinet/domain';
import { toSeconds } from '../calls/wire-values.ts';
import type { Offer } from './offers.ts';
import type { PromotionRow } from './promotions.ts';

const roublesOrNone = (price: Kopecks | null) => (price === null ? null : toRoubles(price));

export function toWireTariff({ tariff, price, fullPrice, promotion }: Offer) {
  const limit = tariff.consultationLimit;
  return {
    id: tariff.id,
    name: tariff.name,
    description: tariff.description,
    kind: tariff.kind,
    full_price: toRoubles(price),
    unit_price: limit ? toRoubles(Math.ceil(price / limit)) : null,
    one_time_price: roublesOrNone(tariff.oneTimePrice),
    previous_price: roublesOrNone(promotion ? fullPrice : tariff.previousPrice),
    consultation_count: limit,
    duration_days: tariff.durationDays,
    max_members: tariff.maxMembers,
    is_single_use: tariff.isSingleUse,
    has_health: tariff.hasHealth,
    has_legal_cloud: tariff.hasLegalCloud,
    services: tariff.services.map(({ id, name, isSuspended, price }) => ({
      id,
      name,
      is_serviced: !isSuspended,
      price: price && toRoubles(price),
    })),
    promotion_id: promotion?.code === null ? promotion.id : null,
    promo_code: promotion?.code ?? null,
  };
}

export const toWireDiscount = ({ percentOff, amountOff }: PromotionRow) => ({
  discount_percent: percentOff,
  discount_amount: roublesOrNone(amountOff),
});

export function toWirePromotion(promotion: PromotionRow) {
  return {
    id: promotion.id,
    name: promotion.name,
    description: promotion.description,
    ...toWireDiscount(promotion),
    last_day: promotion.endsOn === null ? null : toSeconds(utcMidnightOf(promotion.endsOn)),
    uses_per_client: promotion.maxUsesPerPatient,
  };
}
