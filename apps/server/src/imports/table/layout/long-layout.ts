import { quoted, type Findings } from '../findings.ts';
import { checkCount } from '../limits.ts';
import { cellAt, sampleOf } from '../sheet.ts';
import { parseHeading, type Heading } from '../words/heading.ts';
import type { Block, BodyRow } from './blocks.ts';

const isMeasured = ({ quantities, marks }: Heading) => quantities.length > 0 && !marks.has('foreign');

/** These make one reading with a value from another row. */
const isHalf = ({ quantities }: Heading) => ['high', 'low', 'weight', 'height'].includes(quantities.join());

/** A table of «показатель, значение, единица» gets a column for each thing that it names. */
export function widened(block: Block, findings: Findings): Block {
  const { headings, rows } = block;
  const withRole = (role: Heading['role']) => headings.flatMap((heading, at) => (heading.role === role ? [at] : []));
  const [values, [unit]] = [withRole('value'), withRole('unit')];
  const namesMetrics = (at: number) =>
    sampleOf(rows, at).some((cell) => !/^\d/.test(cell) && isMeasured(parseHeading(cell)));
  const titled = withRole('metric').find(namesMetrics);
  // With no such column, the unit alone may tell: 72 and «кг».
  const metric =
    titled ??
    [...withRole('person'), ...withRole(undefined)].find((at) => !headings[at]?.quantities.length && namesMetrics(at));
  if (values.length === 0 || (metric === undefined && unit === undefined)) return block;

  const kept = headings.flatMap((_, at) => (at === metric || at === unit || values.includes(at) ? [] : [at]));
  const placing = kept.filter((at) => ['date', 'time', 'period', 'person', 'zone'].includes(headings[at]?.role ?? ''));
  const labels: string[] = [];
  const halves = new Map<string, BodyRow>();
  const wide: BodyRow[] = [];
  for (const row of rows) {
    const heading = parseHeading(`${cellAt(row, metric)} ${cellAt(row, unit)}`.trim());
    const cells = kept.map((at) => cellAt(row, at));
    if (!isMeasured(heading)) {
      const problem = heading.label
        ? `Такого показателя в дневнике нет: ${quoted(heading.label)}`
        : 'Не указан показатель';
      findings.skip(problem, { sheet: block.sheet.name, row: row.number });
      wide.push({ ...row, cells, isCounted: true });
      continue;
    }
    if (!labels.includes(heading.label)) checkCount('columns', labels.push(heading.label));
    const column = kept.length + labels.indexOf(heading.label);
    const when = placing.map((at) => cellAt(row, at));
    const key = when.some(Boolean) ? when.join('\n') : undefined;
    const other = isHalf(heading) ? (key ? halves.get(key) : wide.at(-1)) : undefined;
    const target = other && !other.cells[column] ? other : { ...row, cells };
    while (target.cells.length < column) target.cells.push('');
    target.cells[column] = values
      .map((at) => cellAt(row, at))
      .filter(Boolean)
      .join(' / ');
    if (target !== other) wide.push(target);
    if (key && isHalf(heading)) halves.set(key, target);
  }
  return { ...block, headings: [...kept.flatMap((at) => headings[at] ?? []), ...labels.map(parseHeading)], rows: wide };
}
