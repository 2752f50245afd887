export type { ImportAnswers, ImportQuestion, SkippedRows } from './findings.ts';
