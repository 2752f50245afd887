import { isChild, isMeasured, URGENT_ADVICE, type Assessment, type Patient } from './assessment.ts';

export interface Pressure {
  high: number;
  low: number;
}

/** ESC/ESH 2018, from the mildest. A grade begins where either number reaches its edge. */
export const PRESSURE_GRADES = [
  { id: 'optimal', label: 'Оптимальное', severity: 'normal', high: 90, low: 60 },
  { id: 'normal', label: 'Нормальное', severity: 'normal', high: 120, low: 80 },
  { id: 'highNormal', label: 'Высокое нормальное', severity: 'caution', high: 130, low: 85 },
  { id: 'stage1', label: 'Повышенное, 1-я степень', severity: 'alert', high: 140, low: 90 },
  { id: 'stage2', label: 'Повышенное, 2-я степень', severity: 'alert', high: 160, low: 100 },
  { id: 'stage3', label: 'Повышенное, 3-я степень', severity: 'urgent', high: 180, low: 110 },
] as const;

/** ESC/ESH 2018: the edge for a mean of home readings, taken on at least `days` days. Either number is enough. */
export const HOME_PRESSURE_EDGE = { high: 135, low: 85, days: 3 } as const;

export interface PressureClass {
  category: 'low' | (typeof PRESSURE_GRADES)[number]['id'];
  /** A qualifier on a grade, not a grade of its own. */
  isIsolatedSystolic: boolean;
}

const [OPTIMAL, , , STAGE_1, STAGE_2, STAGE_3] = PRESSURE_GRADES;
const URGENTLY_LOW_BELOW = 80;

function rounded({ high, low }: Pressure): Pressure {
  return { high: Math.round(high), low: Math.round(low) };
}

function reaches({ high, low }: Pressure, edge: Pressure): boolean {
  return high >= edge.high || low >= edge.low;
}

/** The worse number wins. An impossible pair has no class. */
export function classifyPressure(reading: Pressure): PressureClass | undefined {
  const pressure = rounded(reading);
  const { high, low } = pressure;
  if (!isMeasured(high) || !isMeasured(low) || high <= low) return undefined;
  const isLow = (high < OPTIMAL.high || low < OPTIMAL.low) && !reaches(pressure, STAGE_1);
  const grade = PRESSURE_GRADES.findLast((each) => reaches(pressure, each)) ?? OPTIMAL;
  return { category: isLow ? 'low' : grade.id, isIsolatedSystolic: high >= STAGE_1.high && low < STAGE_1.low };
}

function assessLow(high: number): Assessment {
  if (high < URGENTLY_LOW_BELOW) return { label: 'Пониженное', severity: 'urgent', advice: URGENT_ADVICE };
  if (high >= OPTIMAL.high) return { label: 'Пониженное', severity: 'caution' };
  const advice = 'Измерьте ещё раз. При слабости, спутанности сознания или одышке вызовите скорую помощь.';
  return { label: 'Пониженное', severity: 'alert', advice };
}

function assessRaisedInPregnancy(pressure: Pressure): Assessment {
  return reaches(pressure, { high: STAGE_2.high, low: STAGE_3.low })
    ? { label: 'Опасно при беременности', severity: 'urgent', advice: URGENT_ADVICE }
    : { label: 'Повышенное', severity: 'alert', advice: 'При беременности с таким давлением нужен врач сегодня.' };
}

export function assessPressure(reading: Pressure, patient: Patient): Assessment | undefined {
  const found = classifyPressure(reading);
  if (!found) return undefined;
  const pressure = rounded(reading);
  // Before the check of age: a pregnant teenager needs this warning as much as anyone.
  if (patient.isPregnant && reaches(pressure, STAGE_1)) return assessRaisedInPregnancy(pressure);
  if (isChild(patient)) return undefined;
  const grade = PRESSURE_GRADES.find(({ id }) => id === found.category);
  if (!grade) return { ...assessLow(pressure.high), isLow: true };
  const label = found.isIsolatedSystolic ? grade.label.replace(',', ' верхнее,') : grade.label;
  return { label, severity: grade.severity, ...(grade.severity === 'urgent' && { advice: URGENT_ADVICE }) };
}
