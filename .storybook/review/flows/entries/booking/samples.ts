import { sample } from '@medcabinet/api/fixtures';
import {
  utcMidnightOf,
  type Bill,
  type BookingDay,
  type BookingStep,
  type CardId,
  type FormField,
  type Relative,
  type Service,
  type ServiceCard,
  type Slot,
  type Specialist,
  type Task,
} from '@medcabinet/domain';

// What the machine is told in these stories. The ids agree with the lists that its screens load from the fixtures.

const instant = (moscowTime: string) => sample.moscow(moscowTime) * 1000;

export const familyCard: ServiceCard = {
  id: 501 as CardId,
  number: '700100000001',
  tariffId: 21,
  tariffName: 'Семейный',
  status: 'active',
  expiresAt: instant('2028-02-01 23:59'),
  used: 0,
};

export const limitedCard: ServiceCard = {
  id: 502 as CardId,
  number: '700100000002',
  tariffId: 22,
  tariffName: 'Пять консультаций',
  status: 'active',
  expiresAt: instant('2027-03-31 23:59'),
  limit: 5,
  used: 3,
};

export const services = {
  therapist: { id: 101, name: 'Терапевт', medicalAreaId: 1, availability: 'online' },
  paediatrician: { id: 102, name: 'Педиатр', medicalAreaId: 2, availability: 'online' },
  psychologist: { id: 103, name: 'Психолог', medicalAreaId: 3, availability: 'online' },
  homeVisit: { id: 212, name: 'Врач на дом', availability: 'phoneOnly' },
  dermatologist: {
    id: 104,
    name: 'Дерматолог',
    availability: 'unavailable',
    unavailableText: 'Приём дерматолога возобновится в апреле.',
  },
} satisfies Record<string, Service>;

export const therapist: Specialist = {
  id: 31,
  firstName: 'Елена',
  middleName: 'Викторовна',
  lastName: 'Орлова',
  speciality: 'Терапевт',
  experience: 12,
};

export const psychologist: Specialist = {
  id: 41,
  firstName: 'Вера',
  middleName: 'Андреевна',
  lastName: 'Лесная',
  speciality: 'Психолог',
  experience: 9,
};

export const son: Relative = { id: 8, firstName: 'Михаил', lastName: 'Демидов', ageInMonths: 93 };

const baby: Relative = { id: 9, firstName: 'Софья', lastName: 'Демидова', ageInMonths: 14 };

export const topics = ['Тревога', 'Сон', 'Выгорание', 'Отношения', 'Утрата', 'Самооценка', 'Одиночество', 'Дети'].map(
  (name, index) => ({ id: index + 1, name }),
);

export const bill: Bill = { price: 149_000, heldUntil: instant('2027-03-10 12:20'), isTest: true };

const dayOf = (date: string): BookingDay => ({ date, key: utcMidnightOf(date) / 1000, isEnabled: true });

const today = dayOf('2027-03-10');
export const tomorrow = dayOf('2027-03-11');

export function slotAt(time: string, specialist: Specialist, day = today): Slot {
  const startsAt = instant(`${day.date} ${time}`);
  return { id: startsAt / 1000 + specialist.id, day, startsAt, isEnabled: true, specialist };
}

export const COMPLAINT = sample.openTask.description;

export const task: Task = {
  id: 1044,
  status: 'new',
  serviceName: 'Терапевт',
  description: COMPLAINT,
  createdAt: instant('2027-03-10 12:00'),
  unreadCount: 0,
  kind: 'consultation',
  isFavourite: false,
  canReschedule: true,
  answers: [],
};

const field = (name: string, type: FormField['type'], label: string, more?: Partial<FormField>): FormField => ({
  name,
  type,
  label,
  isRequired: false,
  ...more,
});

const description = field('description', 'textarea', 'Что вас беспокоит?', { isRequired: true });

const duration = field('duration', 'select', 'Как давно это началось?', {
  options: ['Первый день', 'Несколько дней', 'Больше недели'].map((label, index) => ({ value: `${index + 1}`, label })),
});

const advice = field('advice', 'info', '', { value: 'Если принимаете лекарства, напишите их названия и дозы.' });

export const usualSteps: BookingStep[] = [
  { kind: 'describe', fields: [description, duration, advice] },
  { kind: 'time' },
];

export const stepsForChild: BookingStep[] = [{ kind: 'patient', relatives: [son, baby] }, ...usualSteps];

export const stepsWithPrice: BookingStep[] = [{ kind: 'buy', price: bill.price }, ...usualSteps];

export const psychologySteps: BookingStep[] = [
  { kind: 'topics', topics },
  { kind: 'time' },
  { kind: 'describe', fields: [description] },
];

export const stepsWithEveryField: BookingStep[] = [
  {
    kind: 'describe',
    fields: [
      description,
      duration,
      field('city', 'text', 'Город', { value: 'Тверь' }),
      field('birth_date', 'date', 'Дата рождения'),
      field('diagnosed', 'year', 'Год постановки диагноза'),
      field('began', 'datetime', 'Когда началась боль'),
      field('files', 'file', 'Снимки и выписки'),
      field('phone', 'phone', 'Телефон для связи'),
      field('email', 'email', 'Почта для заключения'),
      advice,
    ],
  },
  { kind: 'time' },
];

export const stepsWithUnknownField: BookingStep[] = [
  { kind: 'describe', fields: [description, field('scan', 'unsupported', 'Снимок', { isRequired: true })] },
];
