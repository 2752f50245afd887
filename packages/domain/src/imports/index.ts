export type { ImportAnswers, ImportQuestion, SkippedRows } from './findings.ts';
export {
  countAdded,
  IMPORT_FILE_RULES,
  IMPORT_STATUSES,
  isImportRunning,
  type DiaryImport,
  type ImportedMetric,
  type ImportStatus,
  type ImportSummary,
  type OtherOwner,
} from './diary-import.ts';
export { IMPORT_TEMPLATE } from './template.ts';
