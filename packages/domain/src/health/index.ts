export {
  adultNormNote,
  ASSUMED_AGE,
  isChild,
  isMeasured,
  knownAge,
  PAST_DANGER_ADVICE,
  type Assessment,
  type Patient,
  type Severity,
} from './assessment.ts';
export { BMI_BANDS, BMI_GAUGE_EDGES, bmiBand, bmiOf, type BmiBand } from './bmi.ts';
export { extentOf, fitAxis, type Span } from './chart-axis.ts';
export { pagePeriod, periodDates, timeAxisOf, type ChartPeriod, type DayAxis, type TimeAxis } from './chart-period.ts';
export {
  cycleDayOf,
  cycleLengthOf,
  daysOverdue,
  DEFAULT_CYCLE_DAYS,
  DEFAULT_MENSTRUATION_DAYS,
  LONGEST_DELAY_DAYS,
  menstruationMessages,
  menstruationProblem,
  planCycles,
  recordedIn,
  standingCycles,
  type Cycle,
  type CycleDay,
} from './cycle.ts';
export { CAFFEINE_GUIDE, guideRowFor, SLEEP_GUIDE, WATER_GUIDE } from './daily-guides.ts';
export { dayCountOf, formatDateRange, formatDayCount, includesDate, overlapOf, type DateRange } from './date-range.ts';
export { decimate } from './decimation.ts';
export { ECG_SHEET, ecgInterval, ecgPaperFor, type EcgCalibration, type EcgPaper, type EcgSpeed } from './ecg-paper.ts';
export { HEALTH_INDEX_BANDS, readHealthIndex, type HealthIndex } from './health-index.ts';
export { labStateOf, type LabRange, type LabState } from './lab-range.ts';
export {
  adherencePercent,
  countDoses,
  courseDates,
  courseDayOf,
  courseStage,
  dosesOn,
  isDue,
  isSameDose,
  regimenOn,
  sumDoses,
  type Dose,
  type DoseCount,
  type EarlierTimes,
  type MedicineSchedule,
} from './medicine-course.ts';
export {
  assessReading,
  oxygenMetric,
  pressureMetric,
  pulseMetric,
  temperatureMetric,
  weightMetric,
  type Metric,
} from './metrics.ts';
export {
  formatGestation,
  gestationOn,
  pregnancyFrom,
  TERM_WEEKS,
  TRIMESTER_WEEKS,
  type Gestation,
  type Pregnancy,
} from './pregnancy.ts';
export {
  classifyPressure,
  HOME_PRESSURE_EDGE,
  PRESSURE_GRADES,
  type Pressure,
  type PressureClass,
} from './pressure.ts';
export { nearestPulseTableAge, PULSE_TABLE_AGES, PULSE_ZONES, pulseAtLoad } from './pulse-zones.ts';
export { assessRestingPulse } from './vital-signs.ts';
