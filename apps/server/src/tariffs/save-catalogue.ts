import type { WireStep } from '@medcabinet/api/contract';
import {
  promoCodeKey,
  promotionProblems,
  serviceProblems,
  tariffProblems,
  type PromotionDraft,
  type ServiceDraft,
  type TariffDraft,
} from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { clinicServices } from '../booking/tables.ts';
import { found, refuseAny } from '../calls/refusal.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { allExist, idByName, nameProblems, tidy } from '../desk/named-rows.ts';
import { areas } from '../desk/tables.ts';
import { promotions, promotionTariffs, tariffs, tariffServices } from './tables.ts';

/** What a patient is asked when booking a service that has no form of its own. */
const usualSteps = (isLegal: boolean): WireStep[] => [
  {
    type_step: 'describe_your_problem',
    data: {
      fields: [
        {
          type: 'textarea',
          field: 'description',
          label: isLegal ? 'Опишите ситуацию' : 'Что вас беспокоит?',
          required: true,
        },
        { type: 'file', field: 'files', label: 'Документы и фотографии' },
      ],
    },
  },
  { type_step: 'date_and_time' },
];

export async function saveTariff(db: Database, draft: TariffDraft, tariffId?: number) {
  const { serviceIds, ...fields } = draft;
  refuseAny({
    ...(await nameProblems(db, tariffs, draft.name, tariffId)),
    ...(!(await allExist(db, clinicServices, serviceIds)) && { serviceIds: 'Одной из выбранных услуг нет в списке' }),
    ...tariffProblems(draft),
  });
  const values = { ...fields, name: tidy(draft.name), description: draft.description.trim() };
  const [row] = await (tariffId
    ? db.update(tariffs).set(values).where(eq(tariffs.id, tariffId)).returning()
    : db.insert(tariffs).values(values).returning());
  const { id } = found(row);

  await db.delete(tariffServices).where(eq(tariffServices.tariffId, id));
  const links = [...new Set(serviceIds)].map((serviceId) => ({ tariffId: id, serviceId }));
  if (links.length > 0) await db.insert(tariffServices).values(links);
  return { id };
}

async function areaNamed(db: Database, name: string) {
  if (!name) return null;
  return (await idByName(db, areas, name)) ?? onlyRow(await db.insert(areas).values({ name }).returning()).id;
}

export async function saveService(db: Database, draft: ServiceDraft, serviceId?: number) {
  refuseAny({ ...(await nameProblems(db, clinicServices, draft.name, serviceId)), ...serviceProblems(draft) });
  const isThis = eq(clinicServices.id, serviceId ?? 0);
  const [stored] = await db.select().from(clinicServices).where(isThis);
  const areaId = await areaNamed(db, tidy(draft.area));
  const [area] = await db
    .select()
    .from(areas)
    .where(eq(areas.id, areaId ?? 0));
  if (area?.isSupport) refuseAny({ area: 'В поддержку не записывают. Выберите направление врачей или юристов' });
  const values = {
    name: tidy(draft.name),
    description: draft.description.trim() || null,
    areaId,
    price: draft.price,
    isAvailable: draft.isAvailable,
    unavailableText: draft.unavailableText.trim() || null,
    steps: stored?.steps ?? (areaId === null ? null : usualSteps(area?.isLegal === true)),
  };
  const [row] = await (serviceId
    ? db.update(clinicServices).set(values).where(isThis).returning()
    : db.insert(clinicServices).values(values).returning());
  return { id: found(row).id };
}

async function codeProblems(db: Database, codeKey: string | null, id: number | undefined) {
  const [twin] = codeKey ? await db.select().from(promotions).where(eq(promotions.codeKey, codeKey)) : [];
  return twin && twin.id !== id ? { code: `Уже есть такой же или похожий промокод: ${twin.code ?? ''}` } : undefined;
}

export async function savePromotion(db: Database, draft: PromotionDraft, promotionId?: number) {
  const { tariffIds, ...fields } = draft;
  const code = draft.code === null ? null : tidy(draft.code).toUpperCase();
  const codeKey = code === null ? null : promoCodeKey(code);
  refuseAny({
    ...(await nameProblems(db, promotions, draft.name, promotionId)),
    ...(await codeProblems(db, codeKey, promotionId)),
    ...(!(await allExist(db, tariffs, tariffIds)) && { tariffIds: 'Одного из выбранных тарифов нет в списке' }),
    ...promotionProblems({ ...draft, code }),
  });
  const values = { ...fields, name: tidy(draft.name), description: draft.description.trim(), code, codeKey };
  const [row] = await (promotionId
    ? db.update(promotions).set(values).where(eq(promotions.id, promotionId)).returning()
    : db.insert(promotions).values(values).returning());
  const { id } = found(row);

  await db.delete(promotionTariffs).where(eq(promotionTariffs.promotionId, id));
  const links = [...new Set(tariffIds)].map((tariffId) => ({ promotionId: id, tariffId }));
  if (links.length > 0) await db.insert(promotionTariffs).values(links);
  return { id };
}
