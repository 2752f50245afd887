import type { Tariff } from '@medcabinet/domain';

const [therapist, paediatrician] = [
  { id: 1, name: 'Терапевт' },
  { id: 2, name: 'Педиатр' },
];

/** All that a back end has to say of a tariff. */
export const bare: Tariff = {
  id: 9,
  name: 'Базовый',
  isSingleUse: false,
  services: [],
  hasHealth: false,
  hasLegalCloud: false,
};

export const family: Tariff = {
  ...bare,
  id: 1,
  name: 'Семейный',
  description: 'Одна карта на всю семью: взрослым терапевт, детям педиатр.',
  kind: 'family',
  price: 1_190_000,
  previousPrice: 1_590_000,
  consultations: 'unlimited',
  durationDays: 365,
  maxMembers: 4,
  services: [therapist, paediatrician, { id: 3, name: 'Врач на дом' }],
  hasHealth: true,
  hasLegalCloud: true,
};

export const bundle: Tariff = {
  ...bare,
  id: 2,
  name: 'Десять консультаций',
  description: 'Запас на год для тех, кто обращается к врачу время от времени.',
  kind: 'personal',
  price: 590_000,
  oneTimePrice: 99_000,
  consultations: 10,
  durationDays: 365,
  maxMembers: 0,
  services: [therapist, paediatrician],
};

export const single: Tariff = {
  ...bundle,
  id: 3,
  name: 'Знакомство',
  description: 'Один разговор с терапевтом.',
  price: 49_000,
  previousPrice: 99_000,
  oneTimePrice: undefined,
  consultations: 1,
  durationDays: 30,
  isSingleUse: true,
  services: [therapist],
};

export const children: Tariff = {
  ...bundle,
  id: 4,
  name: 'Детский',
  description: 'Педиатр для одного или двух детей.',
  kind: 'children',
  price: 382_500,
  previousPrice: 450_000,
  consultations: 6,
  durationDays: 180,
  maxMembers: 2,
  services: [paediatrician],
  promoCode: 'ЗАБОТА',
};

export const wordy: Tariff = {
  ...family,
  id: 5,
  name: 'Корпоративная программа высокотехнологичного медицинского сопровождения',
  price: 123_456_789,
  previousPrice: 223_456_789,
  services: [{ id: 4, name: 'Оториноларинголог-сурдолог с расшифровкой аудиометрии' }],
};
