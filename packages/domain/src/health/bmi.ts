import { asShown, isChild, isMeasured, type Patient } from './assessment.ts';

/** `from` is the band's first value at one decimal: 16.0 is still severe, and every other edge opens its band. */
export const BMI_BANDS = [
  { id: 'severeDeficit', label: 'Выраженный дефицит массы', severity: 'alert', from: 0 },
  { id: 'deficit', label: 'Дефицит массы', severity: 'caution', from: 16.1 },
  { id: 'normal', label: 'Норма', severity: 'normal', from: 18.5 },
  { id: 'overweight', label: 'Избыточная масса', severity: 'caution', from: 25 },
  { id: 'obesity1', label: 'Ожирение 1-й степени', severity: 'alert', from: 30 },
  { id: 'obesity2', label: 'Ожирение 2-й степени', severity: 'alert', from: 35 },
  { id: 'obesity3', label: 'Ожирение 3-й степени', severity: 'alert', from: 40 },
] as const;

export type BmiBand = (typeof BMI_BANDS)[number];

/** The ends of the gauge and the edges of its three zones. */
export const BMI_GAUGE_EDGES = [16, 18.5, 25, 40] as const;

export function bmiOf(weightKg: number | undefined, heightCm: number | undefined): number | undefined {
  return isMeasured(weightKg) && isMeasured(heightCm) ? asShown(weightKg / (heightCm / 100) ** 2, 1) : undefined;
}

/** No band under 18 or in pregnancy, where the adult table misleads. */
export function bmiBand(bmi: number | undefined, patient: Patient): BmiBand | undefined {
  if (!isMeasured(bmi) || isChild(patient) || patient.isPregnant) return undefined;
  return BMI_BANDS.findLast(({ from }) => asShown(bmi, 1) >= from);
}
