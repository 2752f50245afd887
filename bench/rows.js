/**
 * @typedef {object} Row
 * @property {string} what
 * @property {number} value
 * @property {string} [unit]
 * @property {number} [atMost] The target. A row without one only informs.
 * @property {string} [note]
 */

/** A measurement that gave no number misses its target. */
export const isMissed = ({ value, atMost }) => atMost !== undefined && !(value <= atMost);

function amount(value, unit = '') {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${Number(value).toLocaleString('en', digits)} ${unit}`.trim();
}

function cellsOf(row) {
  const { what, value, unit, atMost, note = '' } = row;
  const verdict = atMost === undefined ? ['', ''] : [`≤ ${amount(atMost, unit)}`, isMissed(row) ? 'MISSED' : 'met'];
  return [what, amount(value, unit), ...verdict, note];
}

/**
 * A Markdown table, ready for docs/performance.md.
 * @param {Row[]} rows
 */
export function formatRows(rows) {
  const head = ['What', 'Measured', 'Target', 'Result', 'Note'];
  const body = rows.map(cellsOf);
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((cells) => cells[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
