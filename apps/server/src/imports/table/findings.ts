import type { ImportAnswers, ImportQuestion, SkippedRows } from '@medcabinet/domain';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import { TABLE_LIMITS } from './limits.ts';

const LISTED_ROWS = 10;
const EXAMPLES = 4;
const MAX_REASONS = 50;
const MAX_NOTES = 50;
const QUOTED_LENGTH = 60;

export interface Place {
  sheet?: string;
  row?: number;
}

export const quoted = (text: string) =>
  `«${text.length > QUOTED_LENGTH ? `${Array.from(text).slice(0, QUOTED_LENGTH).join('')}…` : text}»`;

/** Gathers what the preview tells about a table. */
export class Findings {
  readonly #answers: ImportAnswers;
  readonly #questions = new Map<string, ImportQuestion>();
  readonly #skipped = new Map<string, { count: number; rows: Set<number> }>();
  readonly #notes = new Set<string>();
  readonly #unreadColumns = new Set<string>();

  constructor(answers: ImportAnswers) {
    this.#answers = answers;
  }

  /** The chosen value. Until there is one, the question stays open. */
  ask(question: ImportQuestion): string | undefined {
    const chosen = question.options.find(({ value }) => value === this.#answers[question.id]);
    if (chosen) return chosen.value;
    const examples = [...new Set(question.examples)].slice(0, EXAMPLES);
    if (!this.#questions.has(question.id)) this.#questions.set(question.id, { ...question, examples });
    if (this.#questions.size > TABLE_LIMITS.questions) {
      throw new UnreadableFile('В таблице слишком много непонятных столбцов. Подпишите их: «Дата», «Давление», «Вес».');
    }
    return undefined;
  }

  skip(cause: string, { sheet, row }: Place): void {
    const placed = sheet ? `Лист ${quoted(sheet)}. ${cause}` : cause;
    const reason = this.#skipped.has(placed) || this.#skipped.size < MAX_REASONS ? placed : 'Другие причины';
    const skipped = this.#skipped.get(reason) ?? { count: 0, rows: new Set() };
    this.#skipped.set(reason, skipped);
    if (row !== undefined && skipped.rows.has(row)) return;
    skipped.count += 1;
    if (row !== undefined) skipped.rows.add(row);
  }

  note(text: string): void {
    if (this.#notes.size < MAX_NOTES) this.#notes.add(text);
  }

  leaveColumn(name: string): void {
    this.#unreadColumns.add(name);
  }

  summary(): { questions: ImportQuestion[]; skipped: SkippedRows[]; notes: string[] } {
    const unread = [...this.#unreadColumns];
    const listed = unread.slice(0, MAX_NOTES).join(', ') + (unread.length > MAX_NOTES ? ' и другие' : '');
    return {
      questions: [...this.#questions.values()],
      skipped: [...this.#skipped].map(([reason, { count, rows }]) => ({
        reason,
        count,
        rows: [...rows].sort((one, other) => one - other).slice(0, LISTED_ROWS),
      })),
      notes: [...this.#notes, ...(listed ? [`Не загружаются столбцы: ${listed}.`] : [])],
    };
  }
}
