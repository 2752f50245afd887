import type { WireStep } from '@medcabinet/api/contract';
import { clinicServices, directoryEntries } from '../booking/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { areas } from '../desk/tables.ts';
import { topics } from '../specialists/tables.ts';
import { tariffServices } from '../tariffs/tables.ts';
import { complaint, type WireField } from './catalogue.ts';

export const PSYCHOLOGIST = 11;
export const DENTIST = 12;
export const VIDEO_VISIT = 13;
export const LAWYER = 14;

const TOPICS = ['Тревога', 'Сон', 'Выгорание', 'Отношения', 'Утрата', 'Самооценка', 'Одиночество', 'Дети'];

const DIRECTORIES = {
  cities: ['Владивосток', 'Екатеринбург', 'Казань', 'Москва', 'Новосибирск', 'Санкт-Петербург', 'Другой город'],
  'survey-kinds': ['Анализы', 'УЗИ', 'ЭКГ', 'Рентген, КТ или МРТ'],
};

const form = (...fields: WireField[]): WireStep => ({ type_step: 'describe_your_problem', data: { fields } });

const description = (label: string): WireField => ({ type: 'textarea', field: 'description', label, required: true });

const dentistForm = form(
  { type: 'info', field: 'notice', value: 'Если отёк мешает дышать или глотать, не ждите консультации: звоните 112.' },
  description('Что вас беспокоит?'),
  { type: 'datetime', field: 'pain_started', label: 'Когда началась боль' },
  { type: 'text', field: 'allergies', label: 'Аллергия на лекарства', placeholder: 'Например, на лидокаин' },
  { type: 'date', field: 'birth_date', label: 'Дата рождения пациента' },
  {
    type: 'select',
    field: 'integrated_dentistry.city',
    label: 'Город',
    required: true,
    resource: 'cities',
    resource_label: 'name',
  },
  { type: 'year', field: 'integrated_dentistry.year', label: 'Год последнего визита к стоматологу' },
  { type: 'phone', field: 'integrated_dentistry.phone', label: 'Телефон для связи', required: true },
  { type: 'email', field: 'email', label: 'Почта для связи' },
  { type: 'file', field: 'files', label: 'Снимки и фотографии' },
);

const videoForm = form(
  ...complaint.filter(({ type }) => type !== 'info'),
  { type: 'select', field: 'survey_id', label: 'Какое обследование обсудить?', resource: 'survey-kinds' },
  { type: 'datetime', field: 'video_datetime', label: 'Время видеоприёма', required: true },
);

/** The services whose booking goes beyond a complaint and a time. */
export async function seedSpecialistServices(db: Database, therapy: number, tariffId: number) {
  const addArea = async (name: string, isLegal = false) =>
    onlyRow(await db.insert(areas).values({ name, isLegal }).returning()).id;
  const psychology = await addArea('Психология');
  const dentistry = await addArea('Стоматология');
  const law = await addArea('Права пациента', true);

  const services: (typeof clinicServices.$inferInsert & { id: number })[] = [
    {
      id: PSYCHOLOGIST,
      name: 'Психолог',
      description: 'Тревога, сон, отношения',
      areaId: psychology,
      steps: [
        { type_step: 'specialists' },
        { type_step: 'date_and_time' },
        form(description('С чем вы хотите разобраться?')),
      ],
    },
    {
      id: DENTIST,
      name: 'Стоматолог',
      description: 'Зубная боль, разбор снимков и плана лечения',
      areaId: dentistry,
      steps: [dentistForm, { type_step: 'date_and_time' }],
    },
    {
      id: VIDEO_VISIT,
      name: 'Видеоприём',
      description: 'Разговор с терапевтом по видеосвязи',
      areaId: therapy,
      steps: [videoForm],
    },
    {
      id: LAWYER,
      name: 'Юрист',
      description: 'Полис, льготы, споры с клиникой',
      areaId: law,
      steps: [
        form(description('Опишите ситуацию'), { type: 'file', field: 'files', label: 'Документы' }),
        { type_step: 'specialists' },
      ],
    },
  ];
  await db.insert(clinicServices).values(services);
  await db.insert(tariffServices).values(services.map(({ id }) => ({ tariffId, serviceId: id })));
  await db.insert(topics).values(TOPICS.map((name) => ({ areaId: psychology, name })));
  await db
    .insert(directoryEntries)
    .values(Object.entries(DIRECTORIES).flatMap(([directory, names]) => names.map((name) => ({ directory, name }))));
  return { psychology, dentistry, law };
}
