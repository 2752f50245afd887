export * from './chat/index.ts';
export * from './decryption/index.ts';
export * from './desk/index.ts';
export * from './diary/index.ts';
export * from './ecg/index.ts';
export { createExportLink, loadExportContents } from './exports/calls.ts';
export * from './feedback/index.ts';
export * from './files/index.ts';
export { importsOf } from './imports/calls.ts';
export { createImportUploads } from './imports/uploads.ts';
export * from './medical-card/index.ts';
export * from './nostradamus/index.ts';
export * from './outbox/index.ts';
export * from './popups/index.ts';
export * from './prompts/index.ts';
export * from './questions/index.ts';
export * from './reminders/index.ts';
export * from './report/index.ts';
export * from './reschedule/index.ts';
export * from './schedule/index.ts';
export * from './staff/index.ts';
export * from './studies/index.ts';
export * from './summary/index.ts';
export * from './support/index.ts';
export * from './surveys/index.ts';
export { loadDiets } from './diets/calls.ts';
export * from './tasks/index.ts';
export * from './video/index.ts';
export * from './womens-calendar/index.ts';
export * from './addresses/index.ts';
export * from './analyses/index.ts';
export * from './auth/index.ts';
export * from './avatar/index.ts';
export * from './cards/index.ts';
export * from './codes/index.ts';
export { storeDeviceReadings } from './devices/store-device-readings.ts';
export * from './family/index.ts';
export * from './assistant/index.ts';
export * from './handbook/index.ts';
export * from './thesaurus/index.ts';
export * from './observers/index.ts';
export * from './medicines/index.ts';
export * from './paid-booking/index.ts';
export * from './payments/index.ts';
export {
  createArchiveLink,
  deleteAccount,
  loadAccessLog,
  loadConsents,
  loadDeletionOutlook,
  requestDeletionCode,
} from './privacy/calls.ts';
export * from './profile/index.ts';
export * from './registration/index.ts';
export * from './security/index.ts';
export * from './tariffs/index.ts';
export { createBooker } from './booking/book.ts';
export { loadBookingSteps } from './booking/calls.ts';
export {
  loadBookingDays,
  loadFirstFreeDays,
  loadFirstFreeTimes,
  loadSlots,
  type TimesWanted,
} from './booking/free-times.ts';
export { loadSpecialistDetails, setSpecialistFavourite } from './specialists/calls.ts';
export { createClient, type Client, type ClientOptions } from './client/client.ts';
export type { Discrepancy } from './client/decode.ts';
export { pollInterval, readPolicy } from './client/read-policy.ts';
export { writePolicy } from './client/write-policy.ts';
export { uniqueKey } from './client/unique-key.ts';
export type { Config } from './config/defaults.ts';
export { loadConfig } from './config/load-config.ts';
export { resolveConfig } from './config/resolve-config.ts';
export { createSession, type Session, type SessionState } from './session/session.ts';
export * from './trackers/index.ts';
export * from './second-factor/index.ts';
