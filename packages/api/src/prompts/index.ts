export { answerClientCare, declineNewCall } from './calls.ts';
