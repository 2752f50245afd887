/** The first that matches the type of a record, or the name of another element, gives its title. */
const TITLES: [RegExp, string][] = [
  [/^Workout|Effort/, 'Тренировки'],
  [/^ActivitySummary|Stand|MoveTime/, 'Кольца активности'],
  [/EnergyBurned/, 'Потраченные калории'],
  [/Distance|FlightsClimbed|PushCount|StrokeCount/, 'Расстояние и этажи'],
  [/RestingHeartRate|HeartRateAverage|HeartRateRecovery/, 'Средний пульс, рассчитанный часами'],
  [/HeartRateVariability/, 'Вариабельность пульса'],
  [/HeartRateEvent|HeartRhythm|AtrialFibrillation/, 'Уведомления о ритме сердца'],
  [/Walking|Running|Stair|Cycling|VO2Max|CardioFitness|Fallen/, 'Показатели ходьбы, бега и выносливости'],
  [/Audio|SoundReduction/, 'Слух и уровень шума'],
  [/BodyMassIndex/, 'Индекс массы тела (мы считаем его сами)'],
  [/BodyFat|LeanBodyMass|Waist/, 'Состав тела и обхват талии'],
  [/BloodGlucose|Insulin/, 'Сахар в крови и инсулин'],
  [/Respiratory|Expiratory|VitalCapacity|Breathing|Inhaler/, 'Дыхание'],
  [/Temperature/, 'Базальная температура и температура запястья'],
  [/Dietary|Alcohol/, 'Питание'],
  [/[Mm]enstrual|Ovulation|Cervical|Sexual|Pregnancy|Contraceptive|Lactation/, 'Женское здоровье'],
  [/Mindful|StateOfMind/, 'Осознанность и настроение'],
  [/SleepDurationGoal/, 'Цель сна'],
  [/Daylight|UVExposure/, 'Время на солнце'],
  [/Handwashing|Toothbrushing/, 'Гигиена'],
  [/^ClinicalRecord|^VisionPrescription/, 'Медицинские документы'],
];

const MAX_REMEMBERED = 1000;
const reasons = new Map<string, string>();

/** Why a record of a type that the diary has no tracker for is passed over. */
export function reasonToSkip(type: string): string {
  const known = reasons.get(type);
  if (known) return known;
  const title = TITLES.find(([pattern]) => pattern.test(type))?.[1] ?? 'Прочие данные «Здоровья»';
  const reason = `${title}: такие записи не переносятся`;
  if (reasons.size < MAX_REMEMBERED && type.length < 100) reasons.set(structuredClone(type), reason);
  return reason;
}
