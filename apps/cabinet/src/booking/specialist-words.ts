import { NBSP, type Service } from '@medcabinet/domain';

const DOCTOR = {
  name: 'Врач',
  about: `О${NBSP}враче`,
  information: 'Информация о враче',
  others: 'Другие врачи',
  otherDayOrOne: 'Выберите другую дату или другого врача.',
  oneIsAway: 'В ближайшее время этот врач не оказывает консультаций',
  allAreAway: 'В ближайшее время нет врачей, оказывающих консультации',
};

const LAWYER: typeof DOCTOR = {
  name: 'Юрист',
  about: `О${NBSP}юристе`,
  information: 'Информация о юристе',
  others: 'Другие юристы',
  otherDayOrOne: 'Выберите другую дату или другого юриста.',
  oneIsAway: 'В ближайшее время этот юрист не оказывает консультаций',
  allAreAway: 'В ближайшее время нет юристов, оказывающих консультации',
};

export const specialistWords = (service: Pick<Service, 'lawAreaId'> | undefined) =>
  service?.lawAreaId === undefined ? DOCTOR : LAWYER;
