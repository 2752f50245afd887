import type { FileRules } from '../files/file-rules.ts';
import type { Sex } from '../people/profile.ts';
import type { PlainDate } from '../time/plain-date.ts';
import type { Instant } from '../time/zones.ts';
import type { NewReading } from '../trackers/tracker.ts';
import type { TrackerId } from '../trackers/trackers.ts';
import type { ImportAnswers, ImportQuestion, SkippedRows } from './findings.ts';

/** A file is known by its content, so any name will do. */
export const IMPORT_FILE_RULES = { maxBytes: 1_610_612_736, maxFiles: 1 } satisfies FileRules;

/** `reading`, `storing` and `undoing` pass by themselves; `asking` and `ready` wait for the patient. */
export const IMPORT_STATUSES = [
  'reading',
  'asking',
  'ready',
  'storing',
  'stored',
  'undoing',
  'undone',
  'failed',
] as const;

export type ImportStatus = (typeof IMPORT_STATUSES)[number];

/** What a file holds of one metric. */
export interface ImportedMetric {
  metric: TrackerId;
  found: number;
  /** How many of those the diary already had when the file was read. */
  known: number;
  added: number;
  from: Instant;
  to: Instant;
  /** The latest few, newest first. */
  samples: NewReading[];
}

/** What the file says of its owner, where that differs from the person's profile. */
export interface OtherOwner {
  birthDate?: PlainDate;
  sex?: Sex;
}

export interface DiaryImport {
  id: number;
  personId: number;
  fileName: string;
  uploadedAt: Instant;
  status: ImportStatus;
  /** From 0 to 1, of the step under way. */
  progress: number;
  /** Every question that the file has raised, answered or not. */
  questions: ImportQuestion[];
  answers: ImportAnswers;
  otherOwner?: OtherOwner;
  metrics: ImportedMetric[];
  skipped: SkippedRows[];
  notes: string[];
  /** Readings that an undo has taken out. Fewer than were added, if some were corrected or another import has them. */
  removed: number;
  /** Why it failed, or why an undo did not finish. */
  problem?: string;
}

export type ImportSummary = Pick<DiaryImport, 'id' | 'fileName' | 'uploadedAt' | 'status' | 'problem'> & {
  added: number;
};

export const isImportRunning = (status: ImportStatus) => ['reading', 'storing', 'undoing'].includes(status);

export const countAdded = (metrics: readonly Pick<ImportedMetric, 'added'>[]) =>
  metrics.reduce((total, { added }) => total + added, 0);
