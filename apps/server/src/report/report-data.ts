import type {
  Course,
  DateRange,
  DoseCount,
  Instant,
  LabMeasureState,
  LabReportType,
  LabRow,
  Patient,
  PersonDetails,
  PlainDate,
  ReportSection,
  StoredMedicalCard,
  TrackerId,
} from '@medcabinet/domain';

export interface Spread {
  count: number;
  sum: number;
  min: number;
  max: number;
}

/** From the hour at which each begins to that of the next. */
export const DAY_PARTS = [
  { part: 'other', hour: 0 },
  { part: 'morning', hour: 4 },
  { part: 'other', hour: 12 },
  { part: 'evening', hour: 18 },
] as const;

export type DayPart = (typeof DAY_PARTS)[number]['part'];

/** The readings of one part of one day. */
export interface Slice {
  date: PlainDate;
  part: DayPart;
  /** The tracker's first and second fields. A field that no reading has is absent. */
  first?: Spread;
  second?: Spread;
  count: number;
  /** Readings of pressure at or past the edges of `PRESSURE_EDGES`. */
  raised: number;
  lowered: number;
}

export interface Series {
  id: TrackerId;
  /** Oldest first. */
  slices: Slice[];
  /** The patient's own. */
  target?: number;
}

export interface FlaggedValue extends LabRow {
  state: LabMeasureState;
  /** Typed in or corrected by the patient, and not read from a form. */
  isPatients: boolean;
}

export interface LabSummary {
  type: LabReportType;
  date: PlainDate;
  /** False where `date` is the day of the upload. */
  isDated: boolean;
  isDemo: boolean;
  measureCount: number;
  /** Values that no range could judge. */
  unjudgedCount: number;
  flagged: FlaggedValue[];
}

export interface CourseSummary {
  course: Omit<Course, 'taken'>;
  doses: DoseCount;
}

/** All that is printed. It goes to another process, so it is plain data. */
export interface ReportData {
  person: PersonDetails;
  /** As on the period's first day, so that a child's readings never get an adult's marks. */
  patient: Patient;
  period: DateRange;
  timeZone: string;
  madeAt: Instant;
  sections: readonly ReportSection[];
  /** Only those with readings. */
  series: Series[];
  /** The last that was entered with a weighing. */
  height?: number;
  courses: CourseSummary[];
  labs: LabSummary[];
  /** Absent when it is left out or empty. */
  card?: StoredMedicalCard;
}
