import { trackers, type ReadingField, type ReadingFieldName, type TrackerId } from '@medcabinet/domain';

// In every list of names `*` ends a stem, and a space may be left out.

export const UNIT_NAMES = {
  mmHg: 'мм рт ст*, мм рт, мм ртутного столба, mm hg',
  kPa: 'кпа, k pa',
  bpm: 'уд мин*, уд в мин*, удар* в мин*, удар* мин*, уд м, уд, удар*, в минуту, bpm, beats min*, beats per min*, count min',
  percent: '%, процент*, percent',
  celsius: '° c, ° с, deg c, celsius, цельси*, c',
  fahrenheit: '° f, deg f, fahrenheit, фаренгейт*, f',
  kg: 'кг, килограм*, kg, kgs, kilogram*',
  gram: 'г, гр, грамм*, g, gram*',
  pound: 'фунт*, lb, lbs, pound*',
  stone: 'st, stone*',
  cm: 'см, сантиметр*, cm',
  metre: 'м, метр*, m',
  inch: 'дюйм*, in, inch*',
  foot: 'фут*, ft, feet',
  hour: 'ч, час, часа, часы, часов, часах, ч мм, чч мм, ч мин, h, hr, hrs, hour*, h mm, hh mm',
  minute: 'мин, минут*, min, mins, minute*',
  second: 'сек, секунд*, s, sec, second*',
  ml: 'мл, миллилитр*, ml',
  litre: 'л, литр*, l, liter*, litre*',
  ounce: 'oz, fl oz, fl oz us',
  glass: 'стакан*, glass*',
  mg: 'мг, миллиграм*, mg',
};

/** The last two are never named: 7.30 for seven and a half hours, and 0.98 for 98%. */
export type Unit = keyof typeof UNIT_NAMES | 'hourDotMinute' | 'fraction';

interface QuantityRule {
  title: string;
  metric: TrackerId;
  field: ReadingFieldName;
  names: string;
  /** How many of the tracker's units each is. */
  units: Partial<Record<Unit, number | ((value: number) => number)>>;
}

const pressure = { metric: 'accurate-pressure', units: { mmHg: 1, kPa: 7.50062 } } as const;
const duration = {
  minute: 1,
  hour: 60,
  second: 1 / 60,
  hourDotMinute: (value: number) => Math.trunc(value) * 60 + (value % 1) * 100,
};

const RULES = {
  pressure: {
    ...pressure,
    title: 'Давление',
    field: 'high',
    names: 'давлен*, давл, дав, а д, артериальн*, blood pressure, pressure, b p',
  },
  high: {
    ...pressure,
    title: 'Верхнее давление',
    field: 'high',
    names: 'верх*, сист, сис, систол*, сад, ад с, вд, ад макс*, давление макс*, sys, syst, systol*, sbp, upper',
  },
  low: {
    ...pressure,
    title: 'Нижнее давление',
    field: 'low',
    names: 'низ, ниж*, диа, диаст*, дад, ад д, нд, ад мин*, давление мин*, dia, dias, diast*, dbp, lower',
  },
  pulse: {
    title: 'Пульс',
    metric: 'pulse',
    field: 'value',
    names:
      'пульс, пульса, пул, п, чсс, чп, сердцебиен*, частота сердечных сокращений, сердечный ритм, pulse, puls, pul, p, ps, pr, heart rate, heart beat, hr',
    units: { bpm: 1, minute: 1 },
  },
  oxygen: {
    title: 'Кислород в крови',
    metric: 'oxygen',
    field: 'value',
    names: 'кислород*, сатурац*, сат, насыщение, sp o2, sp 02, sa o2, o2 sat*, o2, о2, oxygen, saturation',
    units: { percent: 1, fraction: 100 },
  },
  temperature: {
    title: 'Температура',
    metric: 'temperature',
    field: 'value',
    names: 'температур*, темп, темпер, т ра, т, temperature, temp, t',
    units: { celsius: 1, fahrenheit: (value: number) => ((value - 32) * 5) / 9 },
  },
  weight: {
    title: 'Вес',
    metric: 'weight',
    field: 'value',
    names: 'вес, веса, масса, массы, bec, weight, wt, body mass',
    units: { kg: 1, gram: 0.001, pound: 0.45359237, stone: 6.35029318 },
  },
  height: {
    title: 'Рост',
    metric: 'weight',
    field: 'height',
    names: 'рост, роста, длина тела, poct, height, stature',
    units: { cm: 1, metre: 100, inch: 2.54, foot: 30.48 },
  },
  sleep: {
    title: 'Сон',
    metric: 'sleep',
    field: 'value',
    names: 'сон, сна, спал, спала, coh, sleep, slept, asleep',
    units: duration,
  },
  steps: {
    title: 'Шаги',
    metric: 'activity',
    field: 'steps',
    names: 'шаг, шаги, шага, шагов, шагомер, step, steps',
    units: {},
  },
  minutes: {
    title: 'Время в движении',
    metric: 'activity',
    field: 'minutes',
    names: 'активн*, в движении, ходьб*, прогулк*, тренировк*, active, activity, exercise, walking, move minutes',
    units: duration,
  },
  water: {
    title: 'Вода',
    metric: 'water-balance',
    field: 'value',
    names: 'вода, воды, жидкост*, выпито, питье, водный баланс, water, fluid*, hydration',
    units: { ml: 1, litre: 1000, ounce: 29.5735, glass: 250 },
  },
  caffeine: {
    title: 'Кофеин',
    metric: 'caffeine',
    field: 'value',
    names: 'кофеин*, caffeine',
    units: { mg: 1, gram: 1000 },
  },
} satisfies Record<string, QuantityRule>;

export type Quantity = keyof typeof RULES;

export const QUANTITIES: Record<Quantity, QuantityRule> = RULES;

export const QUANTITY_IDS = Object.keys(RULES) as Quantity[];

export function fieldOf(quantity: Quantity): ReadingField {
  const { metric, field } = QUANTITIES[quantity];
  const { fields } = trackers[metric];
  return fields.find(({ name }) => name === field) ?? fields[0];
}

export const hasUnit = (quantity: Quantity, unit: Unit) => unit in QUANTITIES[quantity].units;

/** What a unit says by itself: «72 кг» is a weight. */
export const IMPLIED_BY_UNIT: Partial<Record<Unit, Quantity>> = {
  mmHg: 'pressure',
  bpm: 'pulse',
  celsius: 'temperature',
  fahrenheit: 'temperature',
  kg: 'weight',
  pound: 'weight',
};

/** For telling a column by its numbers, in whichever unit people write without naming it. */
export function isUsual(quantity: Quantity, value: number): boolean {
  const { usual, fractionDigits } = fieldOf(quantity);
  if (quantity === 'sleep' && value >= 2 && value <= 14) return true;
  if (quantity === 'water' && value > 0 && value <= 12) return true;
  if (quantity === 'temperature' && value >= 95 && value <= 106) return true;
  return value >= usual[0] && value <= usual[1] && (fractionDigits > 0 || Number.isInteger(value));
}
