import type { WireStep } from '@medcabinet/api/contract';
import { promoCodeKey } from '@medcabinet/domain';
import { clinicServices } from '../booking/tables.ts';
import { promotions, promotionTariffs, tariffs, tariffServices } from '../tariffs/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { areas } from '../desk/tables.ts';

export type WireField = NonNullable<NonNullable<WireStep['data']>['fields']>[number];

export const THERAPIST = 1;
export const PAEDIATRICIAN = 2;
const HOME_VISIT = 212;
const DERMATOLOGIST = 300;

const PROMO_CODE = 'ЗАБОТА';

export const DURATION_LABEL = 'Как давно это началось?';

export const complaint: WireField[] = [
  {
    type: 'textarea',
    field: 'description',
    label: 'Что вас беспокоит?',
    required: true,
    placeholder: 'Опишите симптомы и что уже пробовали',
  },
  {
    type: 'select',
    field: 'duration',
    label: DURATION_LABEL,
    values: ['Сегодня', 'Несколько дней назад', 'Больше недели назад', 'Больше месяца назад'].map((name, index) => ({
      id: index + 1,
      name,
    })),
  },
  { type: 'file', field: 'files', label: 'Анализы, выписки, фотографии' },
  { type: 'info', field: 'notice', value: 'Врач прочитает ваше обращение заранее и напишет в чат в выбранное время.' },
];

const child: WireField[] = [
  { type: 'text', field: 'child_name', label: 'Имя ребёнка', required: true },
  { type: 'date', field: 'child_birth_date', label: 'Дата рождения ребёнка' },
];

const describeThenTime = (fields: WireField[]): WireStep[] => [
  { type_step: 'describe_your_problem', data: { fields } },
  { type_step: 'date_and_time' },
];

async function addArea(db: Database, name: string) {
  return onlyRow(await db.insert(areas).values({ name }).returning()).id;
}

async function addTariff(db: Database, tariff: typeof tariffs.$inferInsert, serviceIds: number[]) {
  const { id } = onlyRow(
    await db
      .insert(tariffs)
      .values({ isOnSale: true, ...tariff })
      .returning(),
  );
  await db.insert(tariffServices).values(serviceIds.map((serviceId) => ({ tariffId: id, serviceId })));
  return id;
}

async function addPromotion(db: Database, promotion: typeof promotions.$inferInsert, tariffIds: number[]) {
  const { id } = onlyRow(await db.insert(promotions).values(promotion).returning());
  await db.insert(promotionTariffs).values(tariffIds.map((tariffId) => ({ promotionId: id, tariffId })));
}

async function seedTariffs(db: Database) {
  const family = await addTariff(
    db,
    {
      name: 'Семейный',
      description: 'Одна карта на всю семью: взрослым терапевт, детям педиатр.',
      kind: 'family',
      price: 1_190_000,
      previousPrice: 1_590_000,
      maxMembers: 4,
      hasHealth: true,
      hasLegalCloud: true,
      bannerType: 'specialOffer',
    },
    [THERAPIST, PAEDIATRICIAN, HOME_VISIT, DERMATOLOGIST],
  );
  const bundle = await addTariff(
    db,
    {
      name: 'Десять консультаций',
      description: 'Запас на год для тех, кто обращается к врачу время от времени.',
      price: 590_000,
      oneTimePrice: 99_000,
      consultationLimit: 10,
      bannerType: 'profitablePurchase',
    },
    [THERAPIST, PAEDIATRICIAN],
  );
  const trial = await addTariff(
    db,
    {
      name: 'Знакомство',
      description: 'Один разговор с терапевтом, чтобы решить вопрос или попробовать сервис.',
      price: 49_000,
      previousPrice: 99_000,
      durationDays: 30,
      consultationLimit: 1,
      isSingleUse: true,
      bannerType: 'singleConsultation',
    },
    [THERAPIST],
  );
  const personal = await addTariff(
    db,
    {
      name: 'Личный врач',
      description: 'Терапевт на связи весь год и дневник самочувствия.',
      price: 790_000,
      hasHealth: true,
    },
    [THERAPIST, HOME_VISIT],
  );
  const children = await addTariff(
    db,
    {
      name: 'Детский',
      description: 'Педиатр для одного или двух детей.',
      kind: 'children',
      price: 450_000,
      oneTimePrice: 99_000,
      durationDays: 180,
      consultationLimit: 6,
      maxMembers: 2,
      bannerType: 'profitableTerms',
    },
    [PAEDIATRICIAN],
  );

  const forChildren = 'Скидка на первую покупку тарифа «Детский». Промокод не нужен: цена уже снижена.';
  await addPromotion(db, { name: 'Первый педиатр', description: forChildren, percentOff: 20, maxUsesPerPatient: 1 }, [
    children,
  ]);
  await addPromotion(
    db,
    { name: 'Демонстрационный промокод', code: PROMO_CODE, codeKey: promoCodeKey(PROMO_CODE), percentOff: 15 },
    [family, bundle, personal],
  );
  return { family, bundle, trial, personal, children };
}

export async function seedCatalogue(db: Database) {
  const therapy = await addArea(db, 'Терапия');
  const paediatrics = await addArea(db, 'Педиатрия');
  await db.insert(clinicServices).values([
    {
      id: THERAPIST,
      name: 'Терапевт',
      description: 'Простуда, самочувствие, вопросы об анализах',
      areaId: therapy,
      steps: describeThenTime(complaint),
    },
    {
      id: PAEDIATRICIAN,
      name: 'Педиатр',
      description: 'Здоровье и развитие ребёнка',
      areaId: paediatrics,
      steps: describeThenTime([...child, ...complaint]),
    },
    { id: HOME_VISIT, name: 'Вызов врача на дом', description: 'Оператор подберёт врача и время визита' },
    {
      id: DERMATOLOGIST,
      name: 'Дерматолог',
      description: 'Кожа, волосы и ногти',
      areaId: therapy,
      isAvailable: false,
      unavailableText: 'Дерматолог временно не принимает. С вопросом о коже можно обратиться к терапевту.',
    },
  ]);

  return { areas: { therapy, paediatrics }, tariffs: await seedTariffs(db) };
}
