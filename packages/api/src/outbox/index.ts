export { diaryOutboxOf, type DiaryEntry } from './diary-outbox.ts';
export { countUnsent, outboxOf } from './outbox.ts';
export { learnCapabilities } from './repeat-safety.ts';
export { goesByItself, isLostConnection, unsentStatus, type Unsent } from './unsent.ts';
