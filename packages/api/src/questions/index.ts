export { loadAnswerTimes, sendQuestion } from './calls.ts';
export type { SentInquiry } from './send-once.ts';
