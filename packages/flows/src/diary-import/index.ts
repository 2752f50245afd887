export { createDiaryImportMachine, type DiaryImportSnapshot } from './diary-import-machine.ts';
export type { DiaryImportEvent } from './diary-import-setup.ts';
