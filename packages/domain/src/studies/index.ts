export {
  REJECTION_REASONS,
  STUDY_KINDS,
  STUDY_MODULES,
  STUDY_NEWS,
  type BirthmarkFindings,
  type CoughFindings,
  type RejectionReason,
  type Study,
  type StudyAuthor,
  type StudyComment,
  type StudyFact,
  type StudyFindings,
  type StudyKind,
  type StudyNews,
  type StudyVerdict,
  type XrayFindings,
} from './study.ts';
export {
  formatStudyAuthor,
  rejectionReasonsOf,
  rejectionWording,
  STUDY_DISCLAIMER,
  STUDY_NOT_READY,
} from './study-wording.ts';
export { BIRTHMARK_FILE_RULES, COUGH_FILE_RULES, COUGH_SECONDS } from './study-files.ts';
export {
  findingFields,
  toVerdict,
  toVerdictDraft,
  VERDICT_LIMITS,
  verdictProblems,
  type FindingField,
  type VerdictDraft,
} from './verdict-draft.ts';
export { toWaveFile } from './wave-file.ts';
export { describeFindings } from './describe-findings.ts';
