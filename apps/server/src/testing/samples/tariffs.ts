import { operations } from '@medcabinet/api/contract';
import type { PromotionDraft, ServiceDraft, TariffDraft } from '@medcabinet/domain';
import type { FeatureSamples } from '../feature-samples.ts';

export const serviceDraft: ServiceDraft = {
  name: 'Кардиолог',
  description: '',
  area: 'Кардиология',
  isAvailable: true,
  price: null,
  unavailableText: '',
};

export const tariffDraft: TariffDraft = {
  name: 'Сердце',
  description: '',
  kind: 'personal',
  price: 199_050,
  previousPrice: null,
  oneTimePrice: null,
  durationDays: 90,
  consultationLimit: 3,
  maxMembers: 0,
  isSingleUse: false,
  hasHealth: true,
  hasLegalCloud: false,
  bannerType: null,
  isOnSale: true,
  serviceIds: [],
};

export const promotionDraft: PromotionDraft = {
  name: 'Весна',
  description: '',
  code: 'ВЕСНА-10',
  percentOff: 10,
  amountOff: null,
  startsOn: null,
  endsOn: null,
  maxUses: null,
  maxUsesPerPatient: null,
  isEnabled: true,
  tariffIds: [],
};

export const samples: FeatureSamples = {
  inputs: async ({ admin }) => {
    const service = await admin.read(operations.deskSaveService, serviceDraft);
    const tariff = await admin.read(operations.deskSaveTariff, tariffDraft);
    const promotion = await admin.read(operations.deskSavePromotion, promotionDraft);
    return {
      tariffsForBanners: {},
      tariffsForBuy: {},
      promotions: {},
      promotion: { promotion_id: 1 },
      tariffsWithPromotion: {},
      promotionTariffs: { tariff_id: 1 },
      profileServices: {},
      hasPurchasedService: { service_id: 1 },
      availableServices: { medical_area_id: 1 },
      priceFromTariff: { tariff_id: 1, promo_code: 'ЗАБОТА' },
      applyPromoCode: { promo_code: 'ЗАБОТА' },
      deskTariffs: {},
      deskSaveTariff: { tariff_id: tariff.id, ...tariffDraft },
      deskServices: {},
      deskSaveService: { service_id: service.id, ...serviceDraft },
      deskPromotions: {},
      deskSavePromotion: { promotion_id: promotion.id, ...promotionDraft },
    };
  },
  catalogueIds: ['promotion_id', 'filter.medical_area_id', 'serviceIds', 'tariffIds'],
};
