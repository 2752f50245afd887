export { ECG_FILE_RULES, ECG_LIMITS } from './limits.ts';
export type { EcgAnalysis, EcgRecording, EcgSource, EcgSpread, EcgSummary } from './recording.ts';
export { breathingRhythm, synthesizeEcg } from './synthetic-trace.ts';
