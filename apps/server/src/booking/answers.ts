import { DENTISTRY_PREFIX, operations, type InputOf, type WireAnswer } from '@medcabinet/api/contract';
import {
  answerProblems,
  answersToSend,
  fieldMessages,
  fieldsOf,
  filesIn,
  formatAnswers,
  formatClock,
  toDateTimeAnswer,
  toFilesAnswer,
  utcDateOf,
  type Answers,
  type BookingStep,
  type FormField,
  type PlainDate,
  type Task,
  type Topic,
} from '@medcabinet/domain';
import { invalid } from '../calls/refusal.ts';
import { UNKNOWN_FIELD } from '../calls/validation.ts';
import type { Database } from '../database/database.ts';
import { asksForVideoTime } from './chosen-slot.ts';
import { withOptions } from './directories.ts';

export interface Answered {
  /** In the words that the doctor will read. */
  request: Pick<Task, 'description' | 'answers'>;
  /** As the form holds them, but for the names of files. */
  typed: Answers;
  topics: Topic[];
  /** By field name. */
  fileIds: Record<string, number[]>;
}

type Booking = InputOf<typeof operations.createTask>;

/** Whatever is not a fixed field of the call, and those fixed fields that a form asks for. */
function answersIn({ integrated_dentistry: dentistry = {}, ...input }: Booking, steps: BookingStep[]) {
  const fromForm = asksForVideoTime(steps) ? ['survey_id'] : ['survey_id', 'video_datetime'];
  const isAnswer = (name: string) => fromForm.includes(name) || !Object.hasOwn(operations.createTask.input.shape, name);
  return [
    ...Object.entries<WireAnswer>(input).filter(([name]) => isAnswer(name)),
    ...Object.entries(dentistry).map(([part, value]) => [DENTISTRY_PREFIX + part, value] as const),
  ];
}

/** As the cabinet's form holds it, or nothing if the value is not of the field's kind. */
function asTyped({ type }: FormField, value: WireAnswer): string | undefined {
  if (value === undefined) return '';
  if (typeof value !== 'object') return type === 'file' || type === 'datetime' ? undefined : String(value);
  if (Array.isArray(value)) return type === 'file' ? toFilesAnswer(value.map((id) => ({ id, name: '' }))) : undefined;
  if (type !== 'datetime' || !('date' in value)) return undefined;
  return toDateTimeAnswer(utcDateOf(value.date * 1000), formatClock(value));
}

function chosenTopics(steps: BookingStep[], chosenIds: number[] = []): Topic[] {
  const offered = steps.find((step) => step.kind === 'topics')?.topics ?? [];
  const chosen = offered.filter(({ id }) => chosenIds.includes(id));
  if (chosen.length < new Set(chosenIds).size) throw invalid({ tags_ids: fieldMessages.notInList });
  if (offered.length > 0 && chosen.length === 0) throw invalid({ tags_ids: 'Выберите хотя бы одну тему' });
  return chosen;
}

/** Judges the topics and the answers to a service's form. */
export async function readAnswers(
  db: Database,
  steps: BookingStep[],
  input: Booking,
  today: PlainDate,
): Promise<Answered> {
  const fields = await Promise.all(fieldsOf(steps).map((field) => withOptions(db, field)));
  const typed: Record<string, string> = {};
  const misfits: [string, string][] = [];
  for (const [name, value] of answersIn(input, steps)) {
    const field = fields.find((each) => each.name === name);
    const text = field && asTyped(field, value);
    if (text !== undefined) typed[name] = text;
    // An answer to no question is refused, not dropped: its sender believes that the doctor will see it.
    else if (value !== undefined) misfits.push([name, field ? 'Неверный тип значения' : UNKNOWN_FIELD]);
  }
  const problems = { ...answerProblems(fields, typed, today), ...Object.fromEntries(misfits) };
  if (Object.keys(problems).length > 0) throw invalid(problems);

  const sent = answersToSend(fields, typed);
  const worded = fields.filter(({ name, type }) => name !== 'description' && type !== 'file');
  const fileFields = fields.filter(({ type }) => type === 'file');
  const topics = chosenTopics(steps, input.tags_ids);
  const topicsRow = topics.length > 0 ? [{ label: 'Темы', value: topics.map(({ name }) => name).join(', ') }] : [];
  return {
    typed: sent,
    topics,
    request: {
      description: sent.description ?? '',
      answers: [...topicsRow, ...formatAnswers(worded, typed)],
    },
    fileIds: Object.fromEntries(fileFields.map(({ name }) => [name, filesIn(sent[name] ?? '').map(({ id }) => id)])),
  };
}
