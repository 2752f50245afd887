import { formatCount } from '../wording/numbers.ts';
import { capitalize } from '../wording/text.ts';
import { EXTENSIONS_BY_KIND, type FileKind } from './file-kinds.ts';
import { formatFileSize, MEGABYTE } from './file-size.ts';

/** A kind of file, or one extension with its dot. */
export type FileType = FileKind | `.${string}`;

export interface FileRules {
  /** Inclusive. Any size is taken when absent. */
  maxBytes?: number;
  /** Counts the files that are already attached. */
  maxFiles: number;
  /** Anything but a program is taken when absent. */
  types?: readonly FileType[];
}

export const FILE_RULES = {
  default: { maxBytes: 4 * MEGABYTE, maxFiles: 10 },
  /** Forms, chat and health uploads. */
  attachment: { maxBytes: 20 * MEGABYTE, maxFiles: 10 },
  avatar: { maxBytes: 5 * MEGABYTE, maxFiles: 1, types: ['image'] },
  xray: { maxFiles: 1, types: ['dicom'] },
} as const satisfies Record<string, FileRules>;

const KIND_NAMES: Record<FileKind, string> = {
  image: 'изображения',
  document: 'документы',
  audio: 'аудиозаписи',
  video: 'видео',
  dicom: 'снимки DICOM (.dcm)',
};

const isKind = (type: FileType): type is FileKind => !type.startsWith('.');

/** `['.jpg', '.png']`, as a file input's `accept` takes them. */
export function acceptedExtensions(types: readonly FileType[]): string[] {
  return types.flatMap((type) =>
    isKind(type) ? EXTENSIONS_BY_KIND[type].map((extension) => `.${extension}`) : [type.toLowerCase()],
  );
}

/** `изображения, видео и PDF` */
export function describeFileTypes(types: readonly FileType[]): string {
  const names = types.map((type) => (isKind(type) ? KIND_NAMES[type] : type.slice(1).toUpperCase()));
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(' и ');
}

/** `не больше 10 файлов` */
export function describeFileCount(maxFiles: number): string {
  return `не больше ${formatCount(maxFiles, ['файла', 'файлов', 'файлов'])}`;
}

/** What to tell a person before they choose: `Изображения и PDF, до 20 МБ, не больше 10 файлов`. */
export function describeFileRules({ types, maxBytes, maxFiles }: FileRules): string {
  const parts = [
    types && describeFileTypes(types),
    maxBytes !== undefined && `до ${formatFileSize(maxBytes)}${maxFiles > 1 ? ' каждый' : ''}`,
    maxFiles > 1 && describeFileCount(maxFiles),
  ];
  return capitalize(parts.filter(Boolean).join(', '));
}
