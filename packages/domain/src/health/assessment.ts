/** `caution`: watch or measure again. `alert`: outside the norm. `urgent`: needs a doctor now. */
export type Severity = 'normal' | 'caution' | 'alert' | 'urgent';

/** What a reading means, in the patient's words. It is never a diagnosis. */
export interface Assessment {
  label: string;
  severity: Severity;
  advice?: string;
  /** The deviation is below the norm rather than above it. */
  isLow?: boolean;
  /** No living person gives such a reading, so it belongs in no statistics. */
  isDoubtful?: boolean;
}

export interface Patient {
  /** In years, fractional for an infant. An unknown age is taken as an adult's, and the screen says so. */
  age: number | undefined;
  isPregnant?: boolean;
}

export const ASSUMED_AGE = 40;

export const URGENT_ADVICE = 'Срочно свяжитесь с врачом.';

export const PAST_DANGER_ADVICE = 'Это опасное значение. Расскажите о нём врачу, если ещё не сделали этого.';

export function knownAge({ age }: Patient): number | undefined {
  return age !== undefined && Number.isFinite(age) && age >= 0 ? age : undefined;
}

export function isChild(patient: Patient): boolean {
  return (knownAge(patient) ?? ASSUMED_AGE) < 18;
}

/** What to tell a patient to whom an adult table does not, or may not, apply. */
export function adultNormNote(patient: Patient): string | undefined {
  if (isChild(patient)) return 'До 18 лет нормы зависят от возраста: показатель оценивает педиатр.';
  if (knownAge(patient) === undefined) return 'Нормы указаны для взрослого. Добавьте дату рождения в профиле.';
  return undefined;
}

/** Devices write zero for "not measured", and no vital sign is negative. */
export function isMeasured(value: number | undefined): value is number {
  return value !== undefined && Number.isFinite(value) && value > 0;
}

/** Values are judged as they are shown, so that «25,0» never carries the label of 24.99. */
export function asShown(value: number, fractionDigits: number): number {
  return Number.isInteger(value) ? value : Number(value.toFixed(fractionDigits));
}
