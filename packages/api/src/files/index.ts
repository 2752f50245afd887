export { createUploads } from './uploads.ts';
export { guardedFileLoader } from './guarded-file.ts';
