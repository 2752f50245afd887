import type {
  Dose,
  Failure,
  FailureKind,
  Instant,
  NewReading,
  PlainDate,
  TrackerId,
  UploadedFile,
} from '@medcabinet/domain';
import { isRecord } from '../client/decode.ts';

/** Raise it when a stored entry changes its shape, and keep reading the earlier ones. */
export const OUTBOX_VERSION = 1;

interface Progress {
  /** The write's idempotency key. */
  key: string;
  enteredAt: Instant;
  /** Whether it has ever left the device, and so may be on the server already. */
  wasTried?: boolean;
  failure?: Failure;
  /** Whether it goes again by itself. Absent until its first try has failed or taken long. */
  isWaiting?: boolean;
}

interface InDiary extends Progress {
  personId: number;
  personName: string;
}

export interface UnsentReading extends InDiary {
  kind: 'reading';
  trackerId: TrackerId;
  reading: NewReading;
}

export interface UnsentDose extends InDiary, Dose {
  kind: 'dose';
  courseId: number;
  courseName: string;
  isTaken: boolean;
  /** The patient's day when she marked it. */
  today: PlainDate;
}

export interface UnsentMessage extends Progress {
  kind: 'message';
  chatId: number;
  text: string;
  files: UploadedFile[];
  choices?: string[];
}

export type Entry = UnsentReading | UnsentDose | UnsentMessage;

/** `unreadable` is damaged, or was left by a later release: it is shown, and never sent or changed. */
export type Unsent = (Entry | (Progress & { kind: 'unreadable' })) & {
  order: number;
  /** It will not outlive the page, as storage is full or blocked. */
  isVolatile?: boolean;
};

const LOST_CONNECTION: FailureKind[] = ['offline', 'unreachable', 'timeout', 'unavailable'];

export const isLostConnection = (failure: Failure | undefined) =>
  failure !== undefined && LOST_CONNECTION.includes(failure.kind);

/** It goes without the patient's asking. */
export const goesByItself = ({ failure, isWaiting }: Pick<Progress, 'failure' | 'isWaiting'>) =>
  !failure || isWaiting === true;

export function unsentStatus(
  entry: Pick<Progress, 'failure' | 'isWaiting'>,
): 'sending' | 'waiting' | 'held' | 'refused' {
  if (entry.isWaiting) return 'waiting';
  if (!entry.failure) return 'sending';
  return isLostConnection(entry.failure) ? 'held' : 'refused';
}

function hasContent({ kind, reading, date, text }: Record<string, unknown>): boolean {
  if (kind === 'reading') return isRecord(reading) && isRecord(reading.values);
  return kind === 'dose' ? typeof date === 'string' : kind === 'message' && typeof text === 'string';
}

export function readUnsent(key: string, stored: unknown): Unsent {
  if (isRecord(stored) && stored.version === OUTBOX_VERSION && hasContent(stored)) return stored as unknown as Unsent;
  const message = 'Её сохранила другая версия кабинета. Обновите страницу.';
  return { kind: 'unreadable', key, enteredAt: 0, order: 0, failure: { kind: 'unknown', message } };
}
