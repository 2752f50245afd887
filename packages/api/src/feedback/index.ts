export { rateTask, sendFeedbackNote, type FeedbackNote } from './calls.ts';
