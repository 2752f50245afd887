export { checkFile, checkFiles, type FileFacts, type FileRefusal } from './check-files.ts';
export { fileKindOf, type FileKind } from './file-kinds.ts';
export { fileExtension, shortenFileName } from './file-names.ts';
export { acceptedExtensions, describeFileRules, FILE_RULES, type FileRules, type FileType } from './file-rules.ts';
export { formatFileSize, MEGABYTE } from './file-size.ts';
export {
  uploadedAmong,
  uploadsProblem,
  type AttachedFile,
  type ChosenFile,
  type UploadedFile,
  type Uploads,
  type UploadState,
} from './uploads.ts';
