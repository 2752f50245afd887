import { zipOf } from './apple-exports.ts';

export interface FormattedNumber {
  value: number;
  format: string;
  formula?: string | undefined;
}

type Rows = (string | number | FormattedNumber | null)[][];

const FIRST_CUSTOM_FORMAT = 164;
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const link = (id: string, kind: string, target: string) =>
  `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`;

export interface WorkbookXml {
  /** The rows of each sheet, by its title. */
  sheets: Record<string, string>;
  strings?: string;
  styles?: string;
  date1904?: boolean;
}

/** The files of an xlsx around the given XML. */
export function workbookParts({ sheets, strings = '', styles = '', date1904 = false }: WorkbookXml) {
  const tabs = Object.keys(sheets).map((title, at) => `<sheet name="${title}" sheetId="${at + 1}" r:id="s${at}"/>`);
  const links = [
    ...tabs.map((_, at) => link(`s${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`)),
    link('strings', 'sharedStrings', 'sharedStrings.xml'),
    link('styles', 'styles', '/xl/styles.xml'),
  ];
  const parts: Record<string, string> = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}">
      <workbookPr date1904="${date1904}"/><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
  };
  for (const [at, rows] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet><sheetData>${rows}</sheetData></worksheet>`;
  }
  return parts;
}

/** An xlsx with these rows on each sheet, up to column Z. */
export function workbookOf(sheets: Record<string, Rows>, { date1904 = false } = {}): Promise<Buffer> {
  const strings: string[] = [];
  const formats = ['General'];

  function cellXml(cell: Rows[number][number], address: string): string {
    if (cell === null) return '';
    if (typeof cell === 'number') return `<c r="${address}"><v>${cell}</v></c>`;
    if (typeof cell === 'string') return `<c r="${address}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    const formula = cell.formula ? `<f>${cell.formula}</f>` : '';
    return `<c r="${address}" s="${formats.push(cell.format) - 1}">${formula}<v>${cell.value}</v></c>`;
  }

  function rowXml(cells: Rows[number], index: number): string {
    const xml = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${index + 1}`));
    return `<row r="${index + 1}">${xml.join('')}</row>`;
  }

  const rows = Object.entries(sheets).map(([title, table]) => [title, table.map(rowXml).join('')] as const);
  const codes = formats.map((code, at) => `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + at}" formatCode="${code}"/>`);
  const styles = formats.map((_, at) => `<xf numFmtId="${FIRST_CUSTOM_FORMAT + at}"/>`);
  return zipOf(
    workbookParts({
      sheets: Object.fromEntries(rows),
      strings: strings.map((text) => `<si><t>${text}</t></si>`).join(''),
      styles: `<numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs>`,
      date1904,
    }),
  );
}
