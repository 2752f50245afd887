import { fileExtension } from './file-names.ts';

const KINDS = ['image', 'document', 'audio', 'video', 'dicom'] as const;

export type FileKind = (typeof KINDS)[number];

export const EXTENSIONS_BY_KIND: Record<FileKind, readonly string[]> = {
  image: ['jpg', 'jpeg', 'png', 'webp', 'heic', 'heif', 'avif', 'gif', 'bmp', 'tif', 'tiff'],
  document: ['pdf', 'doc', 'docx', 'odt', 'rtf', 'txt', 'xls', 'xlsx', 'ods', 'csv'],
  audio: ['mp3', 'm4a', 'aac', 'wav', 'ogg', 'oga', 'opus', 'flac', 'amr'],
  video: ['mp4', 'mov', 'webm', 'avi', 'mkv', '3gp'],
  dicom: ['dcm'],
};

/** By extension, because browsers report no media type for DICOM and often none for HEIC. */
export function fileKindOf(name: string): FileKind | undefined {
  const extension = fileExtension(name);
  return KINDS.find((kind) => EXTENSIONS_BY_KIND[kind].includes(extension));
}
