import type { UploadedFile } from '../files/uploads.ts';
import { isPlainDate, type PlainDate } from '../time/plain-date.ts';

// Every answer is text, so that one draft and one rule serve all fields. These two kinds have more inside.

export const toFilesAnswer = (files: readonly UploadedFile[]) => (files.length > 0 ? JSON.stringify(files) : '');

const isUploadedFile = (file: Partial<UploadedFile> | null): file is UploadedFile =>
  typeof file?.id === 'number' && typeof file.name === 'string';

/** None for any other text, which a field of the same name in another service's form may have left in the draft. */
export function filesIn(answer: string): UploadedFile[] {
  try {
    return (JSON.parse(answer) as Partial<UploadedFile>[]).filter(isUploadedFile);
  } catch {
    return [];
  }
}

/** As a clock in Moscow shows it. */
export interface MoscowDateTime {
  date: PlainDate;
  hours: number;
  minutes: number;
}

/** Either half may still be missing or mistyped. */
export const toDateTimeAnswer = (date: string, time: string) => (date || time ? `${date}T${time}` : '');

export function dateTimeHalves(answer: string): [date: string, time: string] {
  const [, date = '', time = ''] = /^([\d-]*)T(.*)$/.exec(answer) ?? [];
  return [date, time];
}

export function dateTimeIn(answer: string): MoscowDateTime | undefined {
  const [date, time] = dateTimeHalves(answer);
  // A phone's numeric keyboard may have no colon.
  const [, hours, minutes] = /^([01]?\d|2[0-3])[:.,\s-]?([0-5]\d)$/.exec(time.trim()) ?? [];
  return isPlainDate(date) && hours ? { date, hours: Number(hours), minutes: Number(minutes) } : undefined;
}

export const formatClock = ({ hours, minutes }: Omit<MoscowDateTime, 'date'>) =>
  [hours, minutes].map((part) => String(part).padStart(2, '0')).join(':');
