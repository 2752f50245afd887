import { bannerTypes, toRoubles } from '@medcabinet/domain';
import type { Caller } from '../auth/sessions.ts';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found } from '../calls/refusal.ts';
import { pageOf } from '../calls/wire-values.ts';
import { coveredServices, heldCards, isUsable } from '../cards/held-cards.ts';
import type { Services } from '../services.ts';
import { catalogueHandlers } from './desk-handlers.ts';
import { readOffers } from './offers.ts';
import { covers, openPromotions, promotionByCode, refusePromoCode } from './promotions.ts';
import { countPromoCodeTry, quotePrice } from './quote.ts';
import { toWireDiscount, toWirePromotion, toWireTariff } from './wire.ts';

type Call = Services & { caller: Caller };

const offersFor = async ({ db, caller, now }: Call) =>
  readOffers(db, await openPromotions(db, caller.accountId, now()));

/** A promotion is announced only while it lowers some price. */
async function promotionsFor(call: Call) {
  return [...new Set((await offersFor(call)).flatMap(({ promotion }) => promotion ?? []))];
}

async function purchasedServices({ db, caller, now }: Call) {
  const usable = (await heldCards(db, caller.accountId)).filter((held) => isUsable(held, now()));
  const covered = await Promise.all(usable.map((held) => coveredServices(db, held.cardClientId)));
  return [...new Map(covered.flat().map((service) => [service.id, service])).values()].map((service) => ({
    id: service.id,
    name: service.name,
    description: service.description,
    medical_area_id: service.areaId,
    is_serviced: service.isAvailable,
    not_serviced_text: service.unavailableText,
  }));
}

export const tariffHandlers = {
  ...catalogueHandlers,

  async tariffsForBanners(input, call) {
    const offers = await offersFor(call);
    return pageOf(
      bannerTypes.flatMap((type, index) =>
        offers
          .filter(({ tariff }) => tariff.bannerType === type)
          .map((offer) => ({ ...toWireTariff(offer), banner_type: index + 1 })),
      ),
      input,
    );
  },

  async tariffsForBuy(input, call) {
    return pageOf((await offersFor(call)).map(toWireTariff), input);
  },

  async promotions(input, call) {
    return pageOf((await promotionsFor(call)).map(toWirePromotion), input);
  },

  async promotion(input, call) {
    return toWirePromotion(found((await promotionsFor(call)).find(({ id }) => id === input.promotion_id)));
  },

  async tariffsWithPromotion(input, call) {
    return pageOf((await offersFor(call)).filter(({ promotion }) => promotion).map(toWireTariff), input);
  },

  async promotionTariffs(input, call) {
    const offers = await offersFor(call);
    const { promotion } = found(offers.find(({ tariff }) => tariff.id === input.tariff_id));
    return pageOf(offers.filter((offer) => promotion && offer.promotion === promotion).map(toWireTariff), input);
  },

  async profileServices(input, call) {
    return pageOf(await purchasedServices(call), input);
  },

  async hasPurchasedService(input, call) {
    return { has_service: (await purchasedServices(call)).some(({ id }) => id === input.service_id) };
  },

  async availableServices(input, call) {
    const areaId = input.medical_area_id ?? input.filter?.medical_area_id;
    const provided = (await purchasedServices(call)).filter((service) => service.is_serviced);
    return pageOf(
      provided.filter((service) => areaId === undefined || service.medical_area_id === areaId),
      input,
    );
  },

  async priceFromTariff({ tariff_id: tariffId, promo_code: promoCode }, call) {
    const { accountId } = call.caller;
    await countPromoCodeTry(call, accountId, promoCode);
    const { price, fullPrice, promotionName } = await quotePrice(
      call.db,
      { tariffId, accountId, promoCode },
      call.now(),
    );
    return {
      price: toRoubles(price),
      full_price: toRoubles(fullPrice),
      promotion_name: promotionName ?? null,
      keeps_days: true,
    };
  },

  async applyPromoCode({ promo_code: typed }, call) {
    const { db, caller, now } = call;
    await countPromoCodeTry(call, caller.accountId, typed);
    const promotion = await promotionByCode(db, caller.accountId, typed, now());
    const offers = await readOffers(db, [...(await openPromotions(db, caller.accountId, now())), promotion]);
    const cheaper = offers.filter((offer) => offer.promotion === promotion);
    if (cheaper.length === 0) {
      throw refusePromoCode(
        offers.some(({ tariff }) => covers(promotion, tariff.id))
          ? 'Этот промокод не снизит цену: уже действует скидка не меньше, а скидки не складываются.'
          : 'Тарифов, на которые действует этот промокод, сейчас нет в продаже.',
      );
    }
    return { promo_code: promotion.code ?? typed, ...toWireDiscount(promotion), tariffs: cheaper.map(toWireTariff) };
  },
} satisfies HttpHandlers;
