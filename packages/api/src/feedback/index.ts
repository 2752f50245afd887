export { rateTask, sendFeedbackNote, type FeedbackNote } from './calls.ts';
export { loadDeskFeedback, type LeftFeedback } from './desk-calls.ts';
