export {
  REPORT_SECTIONS,
  reportFileName,
  reportPeriodProblem,
  type ReportChat,
  type ReportRequest,
  type ReportSection,
  type SectionContents,
} from './report.ts';
export { diaryFileName, formatPeriod } from './wording.ts';
