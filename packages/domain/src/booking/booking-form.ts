import { emailProblem, fieldMessages, formatPhone, phoneProblem } from '../input/index.ts';
import { MAX_TEXT_LENGTH } from '../chat/message.ts';
import { formatDate } from '../time/date-wording.ts';
import { dateParts, isPlainDate, type PlainDate } from '../time/plain-date.ts';
import { NBSP } from '../wording/numbers.ts';
import { dateTimeIn, filesIn, formatClock } from './answer-values.ts';

/** One question of the form that the server describes for a service. */
export interface FormField {
  name: string;
  type:
    'text' | 'email' | 'select' | 'textarea' | 'phone' | 'date' | 'year' | 'datetime' | 'file' | 'info' | 'unsupported';
  label: string;
  isRequired: boolean;
  placeholder?: string;
  /** What the field starts with, or the text of an `info` field. */
  value?: string;
  options?: { value: string; label: string }[];
  /** Where the options of a `select` are listed, until they have been loaded. */
  directory?: { resource: string; labelKey: string };
}

export type Answers = Record<string, string>;

const MIN_DESCRIPTION_LENGTH = 3;
const MAX_LINE_LENGTH = 500;
const FIRST_YEAR = 1920;
const FIRST_DATE = '1900-01-01';

function yearProblem(text: string, today: PlainDate): string | undefined {
  const lastYear = dateParts(today).year;
  const isInRange = /^\d{4}$/.test(text) && Number(text) >= FIRST_YEAR && Number(text) <= lastYear;
  return isInRange ? undefined : `Укажите год от ${FIRST_YEAR} до ${lastYear}`;
}

function dateProblem(field: FormField, text: string, today: PlainDate): string | undefined {
  if (!isPlainDate(text) || text < FIRST_DATE) return 'Укажите существующую дату не раньше 1900 года';
  return field.name.includes('birth') && text > today ? 'Дата рождения не может быть в будущем' : undefined;
}

function dateTimeProblem(field: FormField, text: string, today: PlainDate): string | undefined {
  const given = dateTimeIn(text);
  return given ? dateProblem(field, given.date, today) : 'Укажите и дату, и время, например 09:30';
}

function answerProblem(field: FormField, text: string, today: PlainDate): string | undefined {
  if (text === '') return field.isRequired ? fieldMessages.required : undefined;
  if (field.type === 'file') return undefined;
  const maxLength = field.type === 'textarea' ? MAX_TEXT_LENGTH : MAX_LINE_LENGTH;
  if (text.length > maxLength) return fieldMessages.maxLength(maxLength);
  if (field.name === 'description' && text.length < MIN_DESCRIPTION_LENGTH) {
    return fieldMessages.minLength(MIN_DESCRIPTION_LENGTH);
  }
  switch (field.type) {
    case 'email':
      return emailProblem(text);
    case 'phone':
      return phoneProblem(text);
    case 'year':
      return yearProblem(text, today);
    case 'date':
      return dateProblem(field, text, today);
    case 'datetime':
      return dateTimeProblem(field, text, today);
    case 'select':
      return field.options?.some((option) => option.value === text) ? undefined : fieldMessages.notInList;
    default:
      return undefined;
  }
}

const takesAnswer = (field: FormField) => field.type !== 'info' && field.type !== 'unsupported';

function answerTo(field: FormField, answers: Answers): string {
  const text = ((Object.hasOwn(answers, field.name) ? answers[field.name] : field.value) ?? '').trim();
  return field.type === 'file' && filesIn(text).length === 0 ? '' : text;
}

/** Messages by field name; empty when the form may be sent. The cabinet and the server judge by this one rule. */
export function answerProblems(fields: FormField[], answers: Answers, today: PlainDate): Record<string, string> {
  return Object.fromEntries(
    fields.filter(takesAnswer).flatMap((field) => {
      const problem = answerProblem(field, answerTo(field, answers), today);
      return problem ? [[field.name, problem]] : [];
    }),
  );
}

/** The trimmed, non-empty answers to these fields. Answers typed for another service's form stay behind. */
export function answersToSend(fields: FormField[], answers: Answers): Answers {
  const entries = fields.filter(takesAnswer).map((field) => [field.name, answerTo(field, answers)] as const);
  return Object.fromEntries(entries.filter(([, text]) => text !== ''));
}

function formatAnswer(field: FormField, text: string): string {
  if (field.type === 'date') return formatDate(text);
  if (field.type === 'phone') return formatPhone(text);
  if (field.type === 'file')
    return filesIn(text)
      .map(({ name }) => name)
      .join('\n');
  const moment = field.type === 'datetime' && dateTimeIn(text);
  if (moment) return `${formatDate(moment.date)}, ${formatClock(moment)}${NBSP}МСК`;
  return field.options?.find((option) => option.value === text)?.label ?? text;
}

/** The given answers as a person reads them, in the form's order. */
export function formatAnswers(fields: FormField[], answers: Answers): { label: string; value: string }[] {
  return fields.filter(takesAnswer).flatMap((field) => {
    const text = answerTo(field, answers);
    return text === '' ? [] : [{ label: field.label, value: formatAnswer(field, text) }];
  });
}
