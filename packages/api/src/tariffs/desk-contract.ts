import { bannerTypes, tariffKinds } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ADMIN, operation } from '../declaration/declaration.ts';
import { id, listOf, nothing, text } from '../declaration/wire-types.ts';

/** Ours alone, so the fields are those of the domain's drafts, whose rules judge them, and money is in kopecks. */
const desk = { origin: 'extension', family: 'account', access: { roles: ADMIN } } as const;

const words = text(5000);
const ids = z.array(id).check(z.maxLength(1000));
const wholeOrNone = z.nullable(z.int());
const dayOrNone = z.nullable(text(10));
const saved = z.strictObject({ id });

const tariff = {
  name: words,
  description: words,
  kind: z.enum(tariffKinds),
  price: wholeOrNone,
  previousPrice: wholeOrNone,
  oneTimePrice: wholeOrNone,
  durationDays: z.int(),
  consultationLimit: wholeOrNone,
  maxMembers: z.int(),
  isSingleUse: z.boolean(),
  hasHealth: z.boolean(),
  hasLegalCloud: z.boolean(),
  bannerType: z.nullable(z.enum(bannerTypes)),
  isOnSale: z.boolean(),
  serviceIds: ids,
};

const service = {
  name: words,
  description: words,
  area: words,
  price: wholeOrNone,
  isAvailable: z.boolean(),
  unavailableText: words,
};

const promotion = {
  name: words,
  description: words,
  code: z.nullable(words),
  percentOff: wholeOrNone,
  amountOff: wholeOrNone,
  startsOn: dayOrNone,
  endsOn: dayOrNone,
  maxUses: wholeOrNone,
  maxUsesPerPatient: wholeOrNone,
  isEnabled: z.boolean(),
  tariffIds: ids,
};

export const deskTariffs = operation({
  ...desk,
  id: 'deskTariffs',
  method: 'GET',
  path: '/api/v1/desk/tariffs',
  input: nothing,
  reply: listOf(z.strictObject({ id, ...tariff })),
});

/** Changes the tariff named by `tariff_id`, or else creates one. Names are unique, so a repeat makes no twin. */
export const deskSaveTariff = operation({
  ...desk,
  id: 'deskSaveTariff',
  method: 'POST',
  path: '/api/v1/desk/tariffs',
  input: z.strictObject({ tariff_id: z.optional(id), ...tariff }),
  reply: saved,
});

export const deskServices = operation({
  ...desk,
  id: 'deskServices',
  method: 'GET',
  path: '/api/v1/desk/services',
  input: nothing,
  reply: z.strictObject({
    data: z.array(z.strictObject({ id, ...service })),
    areas: z.array(z.strictObject({ name: z.string(), specialists: z.int() })),
  }),
});

export const deskSaveService = operation({
  ...desk,
  id: 'deskSaveService',
  method: 'POST',
  path: '/api/v1/desk/services',
  input: z.strictObject({ service_id: z.optional(id), ...service }),
  reply: saved,
});

export const deskPromotions = operation({
  ...desk,
  id: 'deskPromotions',
  method: 'GET',
  path: '/api/v1/desk/promotions',
  input: nothing,
  reply: listOf(z.strictObject({ id, ...promotion, uses: z.int() })),
});

export const deskSavePromotion = operation({
  ...desk,
  id: 'deskSavePromotion',
  method: 'POST',
  path: '/api/v1/desk/promotions',
  input: z.strictObject({ promotion_id: z.optional(id), ...promotion }),
  reply: saved,
});
