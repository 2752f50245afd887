import type { TrackerId } from '@medcabinet/domain';

interface Unit {
  convert: (value: number) => number;
  /** For the preview. */
  note?: string;
}

export interface Quantity {
  /** A tracker, when each record is a reading of it; otherwise what the record is a part of. */
  use: TrackerId | 'systolic' | 'diastolic' | 'height' | 'steps' | 'exercise';
  title: string;
  units: Map<string, Unit>;
}

const times = (factor: number, note?: string): Unit => ({ convert: (value) => value * factor, ...(note && { note }) });
const same = times(1);

const POUND = 0.453_592_37;
const US_OUNCE = 29.573_529_562_5;
const IMPERIAL_OUNCE = 28.413_062_5;
const FROM_OUNCES = 'Объём воды переведён в миллилитры.';
const FROM_INCHES = 'Рост переведён из футов и дюймов в сантиметры.';

const pressure = { mmHg: same, kPa: times(7.500_62, 'Давление переведено из килопаскалей в мм рт. ст.') };

const quantity = (use: Quantity['use'], title: string, units: Record<string, Unit>): Quantity => ({
  use,
  title,
  units: new Map(Object.entries(units)),
});

const QUANTITIES = {
  BloodPressureSystolic: quantity('systolic', 'Давление', pressure),
  BloodPressureDiastolic: quantity('diastolic', 'Давление', pressure),
  HeartRate: quantity('pulse', 'Пульс', { 'count/min': same, 'count/s': times(60) }),
  // HealthKit keeps a fraction, but some apps write 97.
  OxygenSaturation: quantity('oxygen', 'Кислород в крови', {
    '%': { convert: (value) => (value <= 1 ? value * 100 : value) },
  }),
  BodyTemperature: quantity('temperature', 'Температура', {
    degC: same,
    degF: { convert: (value) => (value - 32) / 1.8, note: 'Температура переведена из градусов Фаренгейта в °C.' },
    K: { convert: (value) => value - 273.15 },
  }),
  BodyMass: quantity('weight', 'Вес', {
    kg: same,
    g: times(0.001),
    lb: times(POUND, 'Вес переведён из фунтов в килограммы.'),
    oz: times(POUND / 16, 'Вес переведён из унций в килограммы.'),
    st: times(POUND * 14, 'Вес переведён из стоунов в килограммы.'),
  }),
  Height: quantity('height', 'Рост', {
    cm: same,
    m: times(100),
    mm: times(0.1),
    in: times(2.54, FROM_INCHES),
    ft: times(30.48, FROM_INCHES),
  }),
  StepCount: quantity('steps', 'Шаги', { count: same }),
  AppleExerciseTime: quantity('exercise', 'Время в движении', { min: same, s: times(1 / 60), hr: times(60) }),
  DietaryWater: quantity('water-balance', 'Вода', {
    mL: same,
    ml: same,
    cL: times(10),
    dL: times(100),
    L: times(1000),
    fl_oz_us: times(US_OUNCE, FROM_OUNCES),
    cup_us: times(US_OUNCE * 8, FROM_OUNCES),
    pt_us: times(US_OUNCE * 16, FROM_OUNCES),
    fl_oz_imp: times(IMPERIAL_OUNCE, FROM_OUNCES),
    cup_imp: times(IMPERIAL_OUNCE * 10, FROM_OUNCES),
    pt_imp: times(IMPERIAL_OUNCE * 20, FROM_OUNCES),
  }),
  DietaryCaffeine: quantity('caffeine', 'Кофеин', { mg: same, g: times(1000), mcg: times(0.001) }),
};

/** By the `type` of a record. */
export const quantities = new Map(
  Object.entries(QUANTITIES).map(([name, each]) => [`HKQuantityTypeIdentifier${name}`, each]),
);

/** An export never groups thousands, so a comma is a decimal one. */
export function readNumber(text = ''): number | undefined {
  return text.length < 40 && /^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,2})?$/i.test(text.trim())
    ? Number(text.replace(',', '.'))
    : undefined;
}
