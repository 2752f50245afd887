import type { WireStep } from '@medcabinet/api/contract';
import { clinicServices } from '../booking/tables.ts';
import { tariffs, tariffServices } from '../tariffs/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { areas } from '../desk/tables.ts';

type WireField = NonNullable<NonNullable<WireStep['data']>['fields']>[number];

export const THERAPIST = 1;
export const PAEDIATRICIAN = 2;
const HOME_VISIT = 212;
const DERMATOLOGIST = 300;

export const DURATION_LABEL = 'Как давно это началось?';

const complaint: WireField[] = [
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
  const { id } = onlyRow(await db.insert(tariffs).values(tariff).returning());
  await db.insert(tariffServices).values(serviceIds.map((serviceId) => ({ tariffId: id, serviceId })));
  return id;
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
      isAvailable: false,
      unavailableText: 'Дерматолог временно не принимает. С вопросом о коже можно обратиться к терапевту.',
    },
  ]);

  const everything = [THERAPIST, PAEDIATRICIAN, HOME_VISIT, DERMATOLOGIST];
  return {
    areas: { therapy, paediatrics },
    tariffs: {
      family: await addTariff(db, { name: 'Семейный', hasHealth: true, hasLegalCloud: true }, everything),
      bundle: await addTariff(db, { name: 'Десять консультаций' }, [THERAPIST, PAEDIATRICIAN]),
      trial: await addTariff(db, { name: 'Знакомство' }, [THERAPIST]),
    },
  };
}
