import type { FileKind } from './file-kinds.ts';

/** A file that the server keeps. Its links are signed and soon expire, so they are never stored on the device. */
export interface AttachedFile {
  id: number;
  name: string;
  /** In bytes. */
  size?: number;
  url: string;
  /** What its content is, whatever its name says. */
  kind?: FileKind;
  /** A picture that a browser can show in its place. */
  previewUrl?: string;
}

/** As much of an uploaded file as a draft keeps. */
export type UploadedFile = Pick<AttachedFile, 'id' | 'name' | 'size'>;

export type UploadState =
  | {
      status: 'uploading';
      /** From 0 to 1. Absent while it is not known. */
      progress?: number;
    }
  | { status: 'failed'; message: string };

/** A file chosen for a form or a message. It has either `upload` or, once the server has it, `fileId`. */
export interface ChosenFile {
  id: string;
  name: string;
  size?: number;
  upload?: UploadState;
  fileId?: number;
}

/** The files chosen for one form or message, on their way to the server. */
export interface Uploads<Content> {
  get: () => readonly ChosenFile[];
  subscribe: (listener: () => void) => () => void;
  add: (files: Content[]) => void;
  /** Also cancels an upload that is under way. */
  remove: (id: string) => void;
  retry: (id: string) => void;
  clear: () => void;
}

export const uploadedAmong = (files: readonly ChosenFile[]): UploadedFile[] =>
  files.flatMap(({ fileId, name, size }) => (fileId === undefined ? [] : [{ id: fileId, name, size }]));

/** Why the form or message cannot go yet: sending it now would silently leave a file out. */
export function uploadsProblem(files: readonly ChosenFile[]): string | undefined {
  const [failed, ...others] = files.filter(({ upload }) => upload?.status === 'failed');
  if (failed && others.length === 0) return `Файл «${failed.name}» не загрузился. Повторите загрузку или удалите его.`;
  if (failed) return `Не загрузились «${failed.name}» и ещё ${others.length}. Повторите загрузку или удалите их.`;
  return files.some(({ upload }) => upload) ? 'Дождитесь, пока загрузятся файлы.' : undefined;
}
