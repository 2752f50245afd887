import type { Instant } from '../time/zones.ts';

export type PromptKind = 'selectTimeslot' | 'missedCall' | 'clientCare';

/** A question that the patient answers with a button, for as long as the server keeps it enabled. */
export interface PromptPayload {
  kind: PromptKind;
  isEnabled: boolean;
}

/** Ready answers, offered while their message is the last one. */
interface ChoicesPayload {
  kind: 'choices';
  choices: string[];
}

/** Introduces somebody, such as the doctor who has joined. */
interface PersonPayload {
  kind: 'person';
  title: string;
  texts: string[];
  avatarUrl?: string;
}

/** What a message carries besides its text and files. */
/** The message waited on the writer's device, and «мне хуже» of yesterday must not read as today's. */
interface LatePayload {
  kind: 'late';
  writtenAt: Instant;
}

export type MessagePayload = PromptPayload | ChoicesPayload | PersonPayload | LatePayload;

export const isPrompt = (payload: MessagePayload | null | undefined): payload is PromptPayload =>
  payload !== undefined && payload !== null && 'isEnabled' in payload;

export const MAX_CHOICES = 10;
export const MAX_CHOICE_LENGTH = 100;

export function choicesProblem(choices: readonly string[]): string | undefined {
  const trimmed = choices.map((choice) => choice.trim());
  if (trimmed.length < 2 || trimmed.includes('')) return 'Нужно хотя бы два варианта, и ни одного пустого';
  if (trimmed.length > MAX_CHOICES) return `Вариантов может быть не больше ${MAX_CHOICES}`;
  if (trimmed.some(({ length }) => length > MAX_CHOICE_LENGTH)) {
    return `Вариант может быть не длиннее ${MAX_CHOICE_LENGTH} символов`;
  }
  return new Set(trimmed).size < trimmed.length ? 'Варианты повторяются' : undefined;
}
