import {
  chatOperations,
  healthEvents,
  operations,
  type ChatOperation,
  type HealthEvent,
  type Operation,
} from '@medcabinet/api/contract';
import { authHandlers } from './auth/handlers.ts';
import { bookingHandlers } from './booking/handlers.ts';
import { toEndpoints, type Handlers } from './calls/endpoint.ts';
import { cardHandlers } from './cards/handlers.ts';
import { chatHandlers } from './chat/handlers.ts';
import { configHandlers } from './config/handlers.ts';
import { decryptionHandlers } from './decryption/handlers.ts';
import { labResultHandlers } from './decryption/result-handlers.ts';
import { demoHandlers } from './demo/outbox.ts';
import { deskHandlers } from './desk/handlers.ts';
import { registrationHandlers } from './registration/handlers.ts';
import { addressHandlers } from './addresses/handlers.ts';
import { analysisHandlers } from './analyses/handlers.ts';
import { avatarHandlers } from './avatar/handlers.ts';
import { diaryHandlers } from './diary/handlers.ts';
import { assistantHandlers } from './assistant/handlers.ts';
import { handbookHandlers } from './handbook/handlers.ts';
import { thesaurusHandlers } from './thesaurus/handlers.ts';
import { familyHandlers } from './family/handlers.ts';
import { medicineHandlers } from './medicines/handlers.ts';
import { secondFactorHandlers } from './second-factor/handlers.ts';
import { securityHandlers } from './security/handlers.ts';
import { tariffHandlers } from './tariffs/handlers.ts';
import { observerHandlers } from './observers/handlers.ts';
import { paidBookingHandlers } from './paid-booking/handlers.ts';
import { paymentHandlers } from './payments/handlers.ts';
import { codeHandlers } from './codes/handlers.ts';
import { ecgHandlers } from './ecg/handlers.ts';
import { ecgUploadHandlers } from './ecg/upload-handlers.ts';
import { exportHandlers } from './exports/handlers.ts';
import { feedbackHandlers } from './feedback/handlers.ts';
import { importHandlers } from './imports/handlers.ts';
import { medicalCardHandlers } from './medical-card/handlers.ts';
import { fileHandlers } from './files/handlers.ts';
import { nostradamusHandlers } from './nostradamus/handlers.ts';
import { popupHandlers } from './popups/handlers.ts';
import { promptHandlers } from './prompts/handlers.ts';
import { questionHandlers } from './questions/handlers.ts';
import { reminderHandlers } from './reminders/handlers.ts';
import { reportHandlers } from './report/handlers.ts';
import { rescheduleHandlers } from './reschedule/handlers.ts';
import { specialistHandlers } from './specialists/handlers.ts';
import { scheduleHandlers } from './schedule/handlers.ts';
import { womensCalendarHandlers } from './womens-calendar/handlers.ts';
import { xrayHandlers } from './x-ray/handlers.ts';
import { staffHandlers } from './staff/handlers.ts';
import { studyDeskHandlers } from './studies/desk-handlers.ts';
import { studyHandlers } from './studies/handlers.ts';
import { studyUploadHandlers } from './studies/upload-handlers.ts';
import { summaryHandlers } from './summary/handlers.ts';
import { supportHandlers } from './support/handlers.ts';
import { surveyHandlers } from './surveys/handlers.ts';
import { dietHandlers } from './diets/handlers.ts';
import { videoHandlers } from './video/handlers.ts';
import { privacyHandlers } from './privacy/handlers.ts';
import { profileHandlers } from './profile/handlers.ts';
import { taskHandlers } from './tasks/handlers.ts';
import { trackerHandlers } from './trackers/handlers.ts';

const httpHandlers: Handlers<typeof operations> = {
  ...configHandlers,
  ...authHandlers,
  ...demoHandlers,
  ...codeHandlers,
  ...registrationHandlers,
  ...profileHandlers,
  ...addressHandlers,
  ...analysisHandlers,
  ...avatarHandlers,
  ...familyHandlers,
  ...handbookHandlers,
  ...thesaurusHandlers,
  ...assistantHandlers,
  ...securityHandlers,
  ...cardHandlers,
  ...tariffHandlers,
  ...paymentHandlers,
  ...bookingHandlers,
  ...specialistHandlers,
  ...paidBookingHandlers,
  ...taskHandlers,
  ...ecgUploadHandlers,
  ...decryptionHandlers,
  ...labResultHandlers,
  ...exportHandlers,
  ...feedbackHandlers,
  ...importHandlers,
  ...medicalCardHandlers,
  ...fileHandlers,
  ...nostradamusHandlers,
  ...popupHandlers,
  ...promptHandlers,
  ...questionHandlers,
  ...reminderHandlers,
  ...reportHandlers,
  ...rescheduleHandlers,
  ...studyHandlers,
  ...studyUploadHandlers,
  ...studyDeskHandlers,
  ...summaryHandlers,
  ...supportHandlers,
  ...surveyHandlers,
  ...dietHandlers,
  ...womensCalendarHandlers,
  ...xrayHandlers,
  ...deskHandlers,
  ...observerHandlers,
  ...privacyHandlers,
  ...scheduleHandlers,
  ...secondFactorHandlers,
  ...staffHandlers,
};

const healthHandlers: Handlers<typeof healthEvents> = {
  ...diaryHandlers,
  ...ecgHandlers,
  ...medicineHandlers,
  ...trackerHandlers,
};

export const endpoints = {
  http: toEndpoints<Operation>(operations, httpHandlers),
  chat: toEndpoints<ChatOperation>(chatOperations, { ...chatHandlers, ...videoHandlers }),
  health: toEndpoints<HealthEvent>(healthEvents, healthHandlers),
};
