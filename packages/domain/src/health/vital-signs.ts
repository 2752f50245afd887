import { asShown, isChild, isMeasured, knownAge, URGENT_ADVICE, type Assessment, type Patient } from './assessment.ts';

export const NORMAL_PULSE = [60, 100] as const;
export const NORMAL_OXYGEN = [95, 100] as const;
export const NORMAL_TEMPERATURE = [35.5, 37.2] as const;

const NORMAL: Assessment = { label: 'В норме', severity: 'normal' };

function urgent(label: string, advice = URGENT_ADVICE): Assessment {
  return { label, severity: 'urgent', advice };
}

function low(assessment: Assessment): Assessment {
  return { ...assessment, isLow: true };
}

export function assessRestingPulse(beatsPerMinute: number, patient: Patient): Assessment | undefined {
  if (!isMeasured(beatsPerMinute) || isChild(patient)) return undefined;
  const pulse = Math.round(beatsPerMinute);
  const advice = 'Если пульс измерен в покое, срочно свяжитесь с врачом.';
  if (pulse <= 40) return low(urgent('Очень редкий', advice));
  if (pulse >= 131) return urgent('Очень частый', advice);
  if (pulse < NORMAL_PULSE[0]) return low({ label: 'Редкий', severity: 'caution' });
  return pulse > NORMAL_PULSE[1] ? { label: 'Частый', severity: 'caution' } : NORMAL;
}

/** The same at any age. */
export function assessOxygen(percent: number): Assessment | undefined {
  const oxygen = Math.round(percent);
  if (!isMeasured(oxygen) || oxygen > NORMAL_OXYGEN[1]) return undefined;
  if (oxygen < 90) return low(urgent('Опасно низкий'));
  if (oxygen >= NORMAL_OXYGEN[0]) return NORMAL;
  return low({ label: 'Понижен', severity: 'alert', advice: 'Измерьте ещё раз и свяжитесь с врачом.' });
}

export function assessTemperature(celsius: number, patient: Patient): Assessment | undefined {
  if (!isMeasured(celsius)) return undefined;
  const temperature = asShown(celsius, 1);
  const isUnderThreeMonths = (knownAge(patient) ?? Infinity) < 0.25;
  if (temperature <= 35) return low(urgent('Очень низкая'));
  if (temperature >= 39.1) return urgent('Очень высокая');
  if (temperature >= 38) {
    return isUnderThreeMonths ? urgent('Опасно для младенца') : { label: 'Высокая', severity: 'alert' };
  }
  if (temperature < NORMAL_TEMPERATURE[0]) return low({ label: 'Пониженная', severity: 'caution' });
  return temperature > NORMAL_TEMPERATURE[1] ? { label: 'Повышенная', severity: 'caution' } : NORMAL;
}
