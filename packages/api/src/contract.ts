import * as auth from './auth/contract.ts';
import * as booking from './booking/contract.ts';
import * as cards from './cards/contract.ts';
import { chatEvents, chats, messages, readChat, sendMessage } from './chat/contract.ts';
import { capabilities } from './config/contract.ts';
import * as decryption from './decryption/contract.ts';
import * as desk from './desk/contract.ts';
import { hello } from './diary/contract.ts';
import * as ecg from './ecg/contract.ts';
import * as ecgEvents from './ecg/events.ts';
import * as diaryExports from './exports/contract.ts';
import * as feedback from './feedback/contract.ts';
import * as imports from './imports/contract.ts';
import * as medicalCard from './medical-card/contract.ts';
import * as files from './files/contract.ts';
import * as nostradamus from './nostradamus/contract.ts';
import * as popups from './popups/contract.ts';
import * as observers from './observers/contract.ts';
import * as medicines from './medicines/contract.ts';
import * as prompts from './prompts/contract.ts';
import * as questions from './questions/contract.ts';
import * as reminders from './reminders/contract.ts';
import * as report from './report/contract.ts';
import * as reschedule from './reschedule/contract.ts';
import * as specialists from './specialists/contract.ts';
import * as schedule from './schedule/contract.ts';
import * as staff from './staff/contract.ts';
import * as studies from './studies/contract.ts';
import * as studyReview from './studies/desk-contract.ts';
import * as summary from './summary/contract.ts';
import * as support from './support/contract.ts';
import * as surveys from './surveys/contract.ts';
import { diets } from './diets/contract.ts';
import * as video from './video/contract.ts';
import * as womensCalendar from './womens-calendar/contract.ts';
import * as xray from './x-ray/contract.ts';
import * as codes from './codes/contract.ts';
import * as privacy from './privacy/contract.ts';
import * as profile from './profile/contract.ts';
import * as registration from './registration/contract.ts';
import * as addresses from './addresses/contract.ts';
import * as analyses from './analyses/contract.ts';
import * as avatar from './avatar/contract.ts';
import * as assistant from './assistant/contract.ts';
import * as handbook from './handbook/contract.ts';
import * as thesaurus from './thesaurus/contract.ts';
import * as family from './family/contract.ts';
import * as secondFactor from './second-factor/contract.ts';
import * as security from './security/contract.ts';
import * as tariffs from './tariffs/contract.ts';
import * as paidBooking from './paid-booking/contract.ts';
import * as payments from './payments/contract.ts';
import * as tasks from './tasks/contract.ts';
import * as trackers from './trackers/contract.ts';

/** Every HTTP call, by id. */
export const operations = {
  capabilities,
  ...auth,
  ...codes,
  ...registration,
  ...profile,
  ...addresses,
  ...analyses,
  ...avatar,
  ...family,
  ...handbook,
  ...thesaurus,
  ...assistant,
  ...security,
  ...cards,
  ...tariffs,
  ...payments,
  ...booking,
  ...specialists,
  ...paidBooking,
  ...tasks,
  ...ecg,
  ...decryption,
  ...diaryExports,
  ...feedback,
  ...imports,
  ...medicalCard,
  ...files,
  ...nostradamus,
  ...popups,
  ...prompts,
  ...questions,
  ...reminders,
  ...report,
  ...reschedule,
  ...studies,
  ...studyReview,
  ...summary,
  ...support,
  ...surveys,
  diets,
  ...womensCalendar,
  ...xray,
  ...desk,
  ...observers,
  ...privacy,
  ...schedule,
  ...secondFactor,
  ...staff,
};

export const chatOperations = { chats, messages, sendMessage, readChat, chatEvents, ...video };

export const healthEvents = { hello, ...ecgEvents, ...medicines, ...trackers };

export { DENTISTRY_PREFIX, type WireAnswer } from './booking/answers.ts';
export { toSteps, type WireStep } from './booking/wire.ts';
export { cycleNumbers, toPregnancySources, toWireChanges, toWireFullConfig } from './womens-calendar/wire.ts';
export type { WireProduct } from './handbook/wire.ts';
export { CARDS_PER_PAGE } from './cards/wire.ts';
export { CHAT_KEEPALIVE_MS, CHAT_PATH, chatTypeDefs } from './chat/contract.ts';
export type { Capability } from './config/contract.ts';
export { defaultConfig, type Config, type ConfigFile } from './config/defaults.ts';
export type {
  Access,
  ChatOperation,
  Declaration,
  HealthEvent,
  InputOf,
  Operation,
  ReplyOf,
  Resource,
  Role,
} from './declaration/declaration.ts';
export { HEALTH_KEEPALIVE_MS, HEALTH_SOCKET_PATH, healthPushes } from './diary/contract.ts';
export type { WireImport } from './imports/wire.ts';
export { toEcgSpread } from './ecg/wire.ts';
export { reasonCodes, type ErrorReply, type SocketErrorReply } from './declaration/error-reply.ts';
export { toPlainWireMeasure, type WireDecryption } from './decryption/wire.ts';
export { decodeQuery, encodeQuery } from './declaration/query-string.ts';
export {
  COUNT_NAMES,
  INDEX_PART_NAMES,
  summaryNameOf,
  type WireSummary,
  type WireTrackerEntry,
} from './summary/wire.ts';
export { toTakings, type WireMedicine } from './medicines/wire.ts';
export { wireVerdict } from './studies/verdict-wire.ts';
export { MAX_TASKS_PER_REQUEST } from './tasks/wire.ts';
export { toMedicalCard, toWireCard, toWireCardPath } from './medical-card/wire.ts';
export { callTypeDefs } from './video/wire.ts';
export {
  toReadingValues,
  toWireReading,
  toWireValues,
  wireNameOf,
  type WireColumns,
  type WireReading,
} from './trackers/wire.ts';
export { buildRequest, headersFor } from './client/build-request.ts';
export { isRefusal } from './client/read-refusal.ts';
export { resolveConfig } from './config/resolve-config.ts';
