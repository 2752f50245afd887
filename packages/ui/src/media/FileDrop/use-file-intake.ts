import { checkFiles, formatCount, shortenFileName, type FileRules } from '@medcabinet/domain';
import { useState } from 'react';

/** A whole photo album dropped by mistake must not become a page of errors. */
const REFUSALS_SHOWN = 5;

function summarize(refusals: string[]): string[] {
  const rest = refusals.length - REFUSALS_SHOWN;
  if (rest <= 1) return refusals;
  return [...refusals.slice(0, REFUSALS_SHOWN), `Не загружено ещё ${formatCount(rest, ['файл', 'файла', 'файлов'])}.`];
}

/** Passes on the files that keep the rules and remembers why the others were refused. */
export function useFileIntake(rules: FileRules, attachedCount: number, onAdd: (files: File[]) => void) {
  // The attempt is counted so that the same refusal twice in a row is announced twice.
  const [{ attempt, refusals }, setOutcome] = useState({ attempt: 0, refusals: [] as string[] });

  function take(files: File[], folderNames: string[] = []) {
    const { accepted, refused } = checkFiles(files, rules, attachedCount);
    const folders = folderNames.map((name) => `«${shortenFileName(name)}»\u00a0— это папка. Выберите файлы из неё.`);
    const messages = [...folders, ...refused.map(({ message }) => message)];
    setOutcome({ attempt: attempt + 1, refusals: summarize(messages) });
    if (accepted.length > 0) onAdd(accepted);
  }

  return { attempt, refusals, take, forgetRefusals: () => setOutcome({ attempt, refusals: [] }) };
}
