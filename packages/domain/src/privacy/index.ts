export {
  ACCESS_SUBJECTS,
  accessSubjectTitle,
  READER_ROLES,
  readerRoleTitles,
  type AccessRecord,
  type AccessSubject,
  type ReaderRole,
} from './access-record.ts';
export { CONSENT_KINDS, type Consent } from './consent.ts';
export { deletionWarnings, type DeletionOutlook } from './deletion-outlook.ts';
