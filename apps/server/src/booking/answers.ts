import {
  answerProblems,
  answersToSend,
  formatDate,
  type FormField,
  type PlainDate,
  type Task,
} from '@medcabinet/domain';
import { invalid } from '../calls/refusal.ts';
import { UNKNOWN_FIELD } from '../calls/validation.ts';

function readable(field: FormField, text: string): string {
  if (field.type === 'date') return formatDate(text);
  return field.options?.find((option) => option.value === text)?.label ?? text;
}

/** Judges the answers to a service's form, and words them as the doctor will read them. */
export function readAnswers(
  fields: FormField[],
  given: Record<string, string | number | undefined>,
  today: PlainDate,
): Pick<Task, 'description' | 'answers'> {
  const typed = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, String(value ?? '')]));
  // An answer to no question is refused, not dropped: its sender believes that the doctor will see it.
  const strays = Object.keys(typed).filter((name) => !fields.some((field) => field.name === name));
  const problems = {
    ...answerProblems(fields, typed, today),
    ...Object.fromEntries(strays.map((name) => [name, UNKNOWN_FIELD])),
  };
  if (Object.keys(problems).length > 0) throw invalid(problems);

  const { description = '', ...others } = answersToSend(fields, typed);
  const answers = fields.flatMap((field) => {
    const text = others[field.name];
    return text ? [{ label: field.label, value: readable(field, text) }] : [];
  });
  return { description, answers };
}
