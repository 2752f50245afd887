import { messageProblem } from '../chat/message.ts';
import { fieldMessages } from '../input/index.ts';
import type { AnswerType } from '../tasks/task.ts';

/** What a question about a service and an appeal to support both carry. */
export interface Inquiry {
  description: string;
  answerType: AnswerType;
  fileIds: number[];
}

const MIN_DESCRIPTION_LENGTH = 3;

export function inquiryProblem(description: string): string | undefined {
  const isTooShort = description.trim().length < MIN_DESCRIPTION_LENGTH;
  return messageProblem(description) ?? (isTooShort ? fieldMessages.minLength(MIN_DESCRIPTION_LENGTH) : undefined);
}
