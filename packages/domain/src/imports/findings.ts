/** What a file leaves open, such as whether 03.04 is in March or in April. All texts are for the patient. */
export interface ImportQuestion {
  /** The same for the same file, such as `date-order` or `column-3`. */
  id: string;
  text: string;
  /** Cells of the file that show the doubt. */
  examples: string[];
  options: { value: string; label: string }[];
}

/** The chosen option's value by the question's id. */
export type ImportAnswers = Record<string, string>;

/** Everything that was passed over for one reason. */
export interface SkippedRows {
  reason: string;
  count: number;
  /** The first few, counted from 1 as a spreadsheet shows them. A file without rows gives none. */
  rows: number[];
}
