export { canRestoreEcg, deleteEcg, loadEcg, loadEcgList, restoreEcg } from './calls.ts';
export { createEcgUploads, type EcgTimeQuestion } from './uploads.ts';
