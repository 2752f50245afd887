import { fileExtension, shortenFileName } from './file-names.ts';
import { acceptedExtensions, describeFileCount, describeFileTypes, type FileRules } from './file-rules.ts';
import { formatFileSize } from './file-size.ts';

/** Programs and scripts: whoever opens the attachment would run them. */
const FORBIDDEN_EXTENSIONS =
  'apk app bat cmd com cpl dll dmg exe hta jar js jse lnk msi pif ps1 reg scr sh vbe vbs wsf'.split(' ');

/** A browser's `File` fits. */
export interface FileFacts {
  name: string;
  size: number;
}

export interface FileRefusal {
  cause: 'forbidden' | 'wrongType' | 'empty' | 'tooLarge' | 'tooMany';
  /** For the patient: names the file and the cause. */
  message: string;
}

function refusal(cause: FileRefusal['cause'], name: string, reason: string): FileRefusal {
  return { cause, message: `Файл «${shortenFileName(name)}» не загружен. ${reason}` };
}

/** Why the file cannot be taken, or undefined when it can. */
export function checkFile({ name, size }: FileFacts, { types, maxBytes }: FileRules): FileRefusal | undefined {
  const extension = fileExtension(name);
  if (FORBIDDEN_EXTENSIONS.includes(extension)) {
    return refusal('forbidden', name, `Файлы с расширением .${extension} загружать нельзя.`);
  }
  if (types && !acceptedExtensions(types).includes(`.${extension}`)) {
    return refusal('wrongType', name, `Подходят только ${describeFileTypes(types)}.`);
  }
  if (size === 0) return refusal('empty', name, 'Он пустой.');
  if (maxBytes !== undefined && size > maxBytes) {
    const reason = `Максимальный размер\u00a0— ${formatFileSize(maxBytes)}, а у него ${formatFileSize(size)}.`;
    return refusal('tooLarge', name, reason);
  }
  return undefined;
}

/** Sorts chosen files into those to keep and those to refuse. A refused file does not use up a place. */
export function checkFiles<T extends FileFacts>(files: readonly T[], rules: FileRules, attachedCount = 0) {
  const accepted: T[] = [];
  const refused: (FileRefusal & { file: T })[] = [];
  const overLimit = `Можно прикрепить ${describeFileCount(rules.maxFiles)}.`;
  for (const file of files) {
    const isFull = attachedCount + accepted.length >= rules.maxFiles;
    const problem = checkFile(file, rules) ?? (isFull ? refusal('tooMany', file.name, overLimit) : undefined);
    if (problem) refused.push({ ...problem, file });
    else accepted.push(file);
  }
  return { accepted, refused };
}
