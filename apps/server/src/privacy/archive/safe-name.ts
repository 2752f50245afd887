import { shortenFileName } from '@medcabinet/domain';
import { cleanFileName } from '../../files/file-name.ts';

/** Leaves room for the folders within the 260 characters of a Windows path. */
const MAX_LENGTH = 80;

/** The id in front makes the name unique, and keeps it from being `..`, a hidden file or a device such as `CON`. */
export function safeName(id: number, name: string): string {
  const allowed = cleanFileName(name).replaceAll(/[<>:"|?*]/g, '_');
  return `${id} ${shortenFileName(allowed, MAX_LENGTH)}`.replace(/[. ]+$/, '');
}
