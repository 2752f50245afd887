import type { ImportAnswers, ImportQuestion, SkippedRows } from '@medcabinet/domain';
import type { ArchiveMember } from './zip.ts';

const TABLE = /\.(?:csv|tsv|txt|xlsx?|ods)$/i;
/** Our own archive also holds chats, ECG traces and uploads, which may be tables too. */
const OUR_DIARY = /(?:^|\/)Дневники\/[^/]+\/Измерения\.csv$/;
/** Withings adds dozens of tables of raw sensor data, whose columns are only called `value`. */
const WITHINGS_MARK = /(?:^|\/)(?:raw|aggregates)_\w+\.csv$/;
const WITHINGS_READINGS = /(?:^|\/)(?:bp|weight)\.csv$/;

const FOLDER_QUESTION = 'folder';
const EVERY_FOLDER = 'all';
const MOST_FOLDERS = 30;
const LONGEST_NAME = 60;

const folderOf = ({ name }: ArchiveMember) => name.slice(0, name.lastIndexOf('/') + 1);

/** The last part of a path, for the patient. */
export const titleOf = (path: string) => `«${path.replace(/\/$/, '').split('/').at(-1)?.slice(-LONGEST_NAME)}»`;

export const hasTables = (members: ArchiveMember[]) => members.some(({ name }) => TABLE.test(name));

function withReadings(members: ArchiveMember[]): { tables: ArchiveMember[]; skipped: SkippedRows[] } {
  const all = members.filter(({ name }) => TABLE.test(name));
  const ours = all.filter(({ name }) => OUR_DIARY.test(name));
  if (ours.length > 0) return { tables: ours, skipped: [] };
  const tables = all.filter(({ name }) => WITHINGS_READINGS.test(name));
  if (tables.length === 0 || !all.some(({ name }) => WITHINGS_MARK.test(name))) return { tables: all, skipped: [] };
  const reason = 'Другие таблицы Withings: из архива переносятся только давление, пульс и вес';
  return { tables, skipped: [{ reason, count: all.length - tables.length, rows: [] }] };
}

/** Like-named tables in several folders may be those of several people, so the patient has to say which to take. */
export function chooseTables(members: ArchiveMember[], answers: ImportAnswers) {
  const { tables, skipped } = withReadings(members);
  const questions: ImportQuestion[] = [];
  const names = new Set(tables.map(({ name }) => titleOf(name)));
  const folders = [...new Set(tables.map(folderOf))];
  const isFamily = tables.some(({ name }) => OUR_DIARY.test(name));
  const answer = answers[FOLDER_QUESTION];
  if (names.size === tables.length || (answer === EVERY_FOLDER && !isFamily)) return { tables, skipped, questions };

  const chosen = folders[Number(answer) - 1];
  if (chosen !== undefined) {
    const kept = tables.filter((table) => folderOf(table) === chosen);
    const reason = 'Таблицы из других папок архива';
    const others = { reason, count: tables.length - kept.length, rows: [] };
    return { tables: kept, skipped: others.count > 0 ? [...skipped, others] : skipped, questions };
  }
  const options = folders.slice(0, MOST_FOLDERS).map((folder, index) => ({
    value: String(index + 1),
    label: folder ? `Из папки ${titleOf(folder)}` : 'Те, что лежат не в папке',
  }));
  questions.push({
    id: FOLDER_QUESTION,
    text: 'В архиве несколько папок с измерениями, возможно, разных людей. Какие измерения перенести?',
    examples: [],
    options: isFamily ? options : [...options, { value: EVERY_FOLDER, label: 'Из всех папок: это один человек' }],
  });
  return { tables: [], skipped, questions };
}
