export {
  applyPromoCode,
  hasPurchasedService,
  loadPrice,
  loadPromotion,
  loadPromotions,
  loadPromotionTariffs,
  loadTariffBanners,
  loadTariffs,
  loadTariffsWithPromotion,
} from './calls.ts';
export {
  loadDeskPromotions,
  loadDeskServices,
  loadDeskTariffs,
  saveDeskPromotion,
  saveDeskService,
  saveDeskTariff,
  type DeskPromotion,
  type DeskService,
  type DeskServices,
  type DeskTariff,
} from './desk-calls.ts';
