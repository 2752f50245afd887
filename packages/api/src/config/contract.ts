import * as z from 'zod/mini';
import { operation } from '../declaration/declaration.ts';
import { nothing } from '../declaration/wire-types.ts';

const capability = z.enum([
  // A repeated write with the same `Idempotency-Key`, or a message with the same `code`, happens once.
  'idempotency',
  // Tasks carry their time, doctor and form answers, and slots their doctor.
  'appointment-details',
  // A booking names the family profile that it is for.
  'booking-patient',
  // A course of medicine keeps its colour, its earlier times and portions, and the hour at which it was finished.
  'medicine-history',
  // Reminders and notices go out by SMS or mail, as the patient chooses.
  'reminders',
  // Doctors call in the cabinet, over WebRTC.
  'video',
  // The captcha's challenge comes from the back end itself.
  'captcha',
  // Registration records which version of the documents was accepted, and when.
  'consent',
  // Signed-in devices are listed and can be signed out.
  'devices',
  // A patient can show their medical card and recent diary to the doctor of a consultation.
  'diary-consent',
  // A survey's result names the person of the family that it is for, and keeps whether an answer was a crisis one.
  'survey-details',
  // An answer of the Thesaurus or the Social Assistant can be downloaded as a PDF.
  'legal-pdf',
  // A payment's status can be asked for.
  'payment-status',
  // Money paid for a consultation that did not take place is kept as credit, which can be asked for.
  'credit',
  // A write on the health socket is acknowledged, happens once, and is told to the patient's other tabs.
  'diary-sync',
  // An ECG recording can be uploaded as a file, and deleted.
  'ecg-files',
  // Readings can be imported from a file, and an import undone.
  'imports',
  // A diary can be downloaded as CSV or as a FHIR bundle.
  'exports',
  // A birthmark or a cough can be uploaded, any study deleted, and a result says who gave it.
  'studies',
  // Lab results can be corrected, typed in, renamed, dated, and read as trends.
  'lab-results',
  // The file of a legal conclusion prints the answers that led to it.
  'legal-answers',
  // A report for the doctor is drawn as a PDF, and can be sent into a chat.
  'report',
  // A patient lets another account read chosen modules of a diary.
  'observers',
  // Consents and the log of access are listed, and the account can be downloaded and deleted.
  'privacy',
]);

export type Capability = z.output<typeof capability>;

export const capabilities = operation({
  id: 'capabilities',
  origin: 'extension',
  family: 'account',
  method: 'GET',
  path: '/api/v1/capabilities',
  access: 'public',
  input: nothing,
  reply: z.strictObject({ capabilities: z.array(capability) }),
});
