import { decimalProblem } from '../input/decimal.ts';
import { emailProblem } from '../input/email.ts';
import { fieldMessages } from '../input/field-messages.ts';
import { nameProblems } from '../people/name-problems.ts';

/** A specialist or an admin, as an admin edits them. */
export interface StaffDraft {
  lastName: string;
  firstName: string;
  middleName: string;
  /** What they sign in with. */
  email: string;
  speciality: string;
  yearsOfPractice: number | null;
  education: string;
  about: string;
  areaIds: number[];
  topicIds: number[];
  isAdmin: boolean;
  /** Somebody who is switched off can neither sign in nor be booked. */
  isActive: boolean;
}

/** The staff of a `support` area share patients' questions and appeals with the admins. */
export const AREA_KINDS = ['medical', 'legal', 'support'] as const;

export type AreaKind = (typeof AREA_KINDS)[number];

export interface AreaDraft {
  name: string;
  kind: AreaKind;
  /** A new topic has no id. */
  topics: { id?: number; name: string }[];
}

export const staffLimits = { name: 100, text: 2000, topics: 40, yearsOfPractice: { min: 0, max: 70 } } as const;

const lengthProblem = (text: string, max: number) =>
  text.trim().length > max ? fieldMessages.maxLength(max) : undefined;

const titleProblem = (text: string) => (text.trim() ? lengthProblem(text, staffLimits.name) : fieldMessages.required);

const present = (problems: Record<string, string | undefined>) =>
  Object.fromEntries(Object.entries(problems).filter(([, problem]) => problem)) as Record<string, string>;

export function staffProblems(draft: StaffDraft): Record<string, string> {
  const { yearsOfPractice: years, isAdmin } = draft;
  return present({
    ...nameProblems(draft),
    email: draft.email.trim() ? emailProblem(draft.email.trim()) : fieldMessages.required,
    speciality: lengthProblem(draft.speciality, staffLimits.name),
    yearsOfPractice:
      years === null ? undefined : decimalProblem(years, { ...staffLimits.yearsOfPractice, fractionDigits: 0 }),
    education: lengthProblem(draft.education, staffLimits.text),
    about: lengthProblem(draft.about, staffLimits.text),
    areaIds: isAdmin || !draft.isActive || draft.areaIds.length > 0 ? undefined : 'Выберите хотя бы одно направление',
  });
}

/** A topic's message stands under `topics.N`. */
export function areaProblems({ name, topics }: AreaDraft): Record<string, string> {
  const keys = topics.map((topic) => topic.name.trim().replace(/\s+/g, ' ').toLowerCase());
  const ofTopics = keys.map(
    (key, index) =>
      [
        `topics.${index}`,
        titleProblem(key) ?? (keys.indexOf(key) < index ? 'Такая тема уже есть' : undefined),
      ] as const,
  );
  return present({ name: titleProblem(name), ...Object.fromEntries(ofTopics) });
}
