export { MAX_TEXT_LENGTH, messageProblem } from './message.ts';
export {
  choicesProblem,
  isPrompt,
  MAX_CHOICE_LENGTH,
  MAX_CHOICES,
  type MessagePayload,
  type PromptKind,
  type PromptPayload,
} from './payload.ts';
