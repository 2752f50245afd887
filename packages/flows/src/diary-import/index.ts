export { createDiaryImportMachine, type DiaryImportSnapshot } from './diary-import-machine.ts';
export type { DiaryImportEvent, DiaryImportServices } from './diary-import-setup.ts';
