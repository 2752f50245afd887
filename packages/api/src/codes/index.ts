export { loadCaptchaChallenge } from './calls.ts';
export { readDemoMessage } from './demo-outbox.ts';
