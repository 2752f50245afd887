export { MAX_TEXT_LENGTH, messageProblem } from './message.ts';
