export { labCatalogue, labKindOf, labUnitsOf, recognizeLabMeasure } from './catalogue.ts';
export { criticalMeasures } from './critical.ts';
export {
  isAnotherPersons,
  labReportTitles,
  needsAttention,
  type DecryptedMeasure,
  type DecryptedTest,
  type Decryption,
  type DecryptionErrorType,
  type DecryptionSource,
  type DecryptionStatus,
  type DecryptionSummary,
  type LabTrend,
  type LabTrendPoint,
} from './decryption.ts';
export { LAB_FILE_RULES, LAB_LIMITS } from './limits.ts';
export type { LabMeasureKind, LabReportType } from './measure-kind.ts';
export { labMeasureOf, type LabEntry, type LabMeasure, type LabMeasureState, type LabRow } from './measure.ts';
export { asLatin, asRussian, tidyLabText } from './print.ts';
export { leadingLabReferences, type LabPerson } from './reference.ts';
export { labFlagBefore, leadingLabFlag, leadingLabResult } from './results.ts';
export {
  labEntryProblems,
  sampleDateProblem,
  typedResultsProblems,
  type LabEntryProblems,
  type TypedResults,
} from './typed-results.ts';
export { leadingLabUnit } from './units.ts';
