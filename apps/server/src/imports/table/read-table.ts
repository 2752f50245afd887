import { dateInZone, readingTimeProblem, trackers, unswapped, valueProblems } from '@medcabinet/domain';
import { UnreadableFile } from '../../reading/unreadable-file.ts';
import type { FileFindings, Measurement, MeasurementOptions, MeasurementReader } from '../measurements.ts';
import { isLongExport, partsOfExport } from './files/long-export.ts';
import { openSheets } from './files/open-sheets.ts';
import { Findings, quoted } from './findings.ts';
import { blocksOf } from './layout/blocks.ts';
import { columnsOf } from './layout/column-meanings.ts';
import { withWholeNumbers } from './layout/cut-numbers.ts';
import { withDatesDown } from './layout/dates-across.ts';
import { widened } from './layout/long-layout.ts';
import { withMonthsDown } from './layout/months-across.ts';
import { choosePerson, chooseSheets } from './owners.ts';
import { readBlock, type Entry, type Harvest } from './read-block.ts';
import { isInRussian, type Sheet } from './sheet.ts';
import { settleDates } from './times/calendar.ts';
import { instantFinder } from './times/instants.ts';
import { parseDateCell } from './words/written-date.ts';

const BATCH = 2000;
/** As for a reading that is typed: a phone's clock may be a little ahead. */
const CLOCK_TOLERANCE_MS = 10 * 60_000;

const EXAMPLE = 'Нужен столбец «Дата» и хотя бы один столбец с измерениями, например «Давление», «Пульс» или «Вес».';

const hasDatedNumbers = ({ rows }: Sheet) =>
  rows.some(({ cells }) => cells.some(parseDateCell) && cells.filter((cell) => /\d/.test(cell)).length > 1);

function harvest(sheets: Sheet[], { now, timeZone }: MeasurementOptions, findings: Findings): Entry[] {
  const found: Harvest = { entries: [], dates: [] };
  const dateTitles: string[] = [];
  for (const sheet of sheets) {
    for (const written of blocksOf(sheet, findings)) {
      const block = widened(withWholeNumbers(written, findings), findings);
      const columns = columnsOf(block, findings);
      const dates = columns.filter(({ role }) => role === 'date');
      dateTitles.push(...dates.map(({ heading }) => heading.label));
      if (dates.length > 0) readBlock(block, columns, found, findings);
      else for (const { number } of block.rows) findings.skip('Нет даты', { sheet: sheet.name, row: number });
    }
  }
  if (sheets.length > 0 && dateTitles.length === 0) throw new UnreadableFile(`В файле не нашлось дат. ${EXAMPLE}`);
  const clues = { titles: dateTitles.join(' '), isRussian: sheets.some(isInRussian) };
  settleDates(found.dates, clues, dateInZone(now, timeZone), findings);
  return found.entries;
}

function valueProblemOf({ metric, fields }: Entry): string | undefined {
  const tracker = trackers[metric];
  const [[name, problem] = []] = Object.entries(valueProblems(tracker, fields));
  const field = tracker.fields.find((each) => each.name === name);
  if (!field) return undefined;
  const title = tracker.fields.some((each) => each.name === 'low') ? 'Давление' : tracker.title;
  if (unswapped(tracker, fields)) return 'Давление: верхнее меньше нижнего. Возможно, числа перепутаны';
  if (field.name in fields)
    return `${title}: невозможное значение. ${Number.isNaN(fields[field.name]) ? 'Проверьте единицу' : problem}`;
  return metric === 'weight'
    ? 'Рост сохраняется только вместе с весом'
    : `${title}: записано только одно число из двух`;
}

/** Gives an entry as a measurement, if the entry form would accept it. */
function checker({ now, timeZone }: MeasurementOptions, findings: Findings) {
  const instantOf = instantFinder(timeZone, findings);
  function check(entry: Entry): Measurement | string {
    const { metric, fields, day, time } = entry;
    if (!day.date) return (day.written.month ?? day.season.month) ? 'Такой даты нет в календаре' : 'В дате нет месяца';
    const problem = valueProblemOf(entry);
    const { height, ...weight } = fields;
    if (problem && height !== undefined && !valueProblemOf({ ...entry, fields: weight })) {
      findings.skip('Рост: невозможное значение. Вес загружается без него', entry);
      return check({ ...entry, fields: weight });
    }
    if (problem) return problem;
    const at = instantOf(day.date, time);
    // An assumed hour is never moved to fit, or the same file would add the reading again tomorrow.
    if (at > now && time.clock === undefined && day.date === dateInZone(now, timeZone)) {
      return 'У сегодняшней записи нет точного времени. Допишите его или загрузите файл позже';
    }
    return readingTimeProblem(at, now + CLOCK_TOLERANCE_MS) ?? { metric, at, fields };
  }
  return check;
}

/** A history of any length imports back, in the memory of one part. */
const readLongExport: MeasurementReader = async (path, options, sink) => {
  const findings = new Findings(options.answers);
  const check = checker(options, findings);
  const names = new Set<string>();
  for await (const { sheet, share } of partsOfExport(path)) {
    const batch = harvest([sheet], options, findings).flatMap((entry) => {
      if (entry.owner.name && names.add(entry.owner.name).size > 1)
        throw new UnreadableFile('В файле склеены выгрузки разных людей. Загрузите каждую отдельно.');
      const checked = check(entry);
      if (typeof checked === 'string') findings.skip(checked, entry);
      return typeof checked === 'string' ? [] : [checked];
    });
    await sink.add(batch);
    sink.progress(share);
  }
  sink.progress(1);
  return { format: 'table', ...findings.summary(), owner: {} };
};

export const readTable: MeasurementReader = async (path, options, sink) => {
  if (await isLongExport(path)) return readLongExport(path, options, sink);
  const findings = new Findings(options.answers);
  const sheets = (await openSheets(path, findings)).map((sheet) => withDatesDown(withMonthsDown(sheet), findings));
  if (sheets.every(({ rows }) => rows.length === 0))
    throw new UnreadableFile(`В файле нет ни одной строки. ${EXAMPLE}`);
  const dated = sheets.filter(hasDatedNumbers);
  for (const { name } of sheets.filter((sheet) => !dated.includes(sheet))) {
    if (name) findings.note(`На листе ${quoted(name)} нет измерений.`);
  }
  sink.progress(0.3);
  const entries = harvest(dated.length > 0 ? chooseSheets(dated, findings) : sheets, options, findings);
  sink.progress(0.6);

  const isChosen = choosePerson(new Set(entries.map(({ owner }) => owner)), findings);
  const check = checker(options, findings);
  const owner: FileFindings['owner'] = {};
  for (let from = 0; from < entries.length; from += BATCH) {
    const batch = entries.slice(from, from + BATCH).flatMap((entry) => {
      const checked = isChosen(entry.owner) ? check(entry) : 'Запись другого человека';
      if (typeof checked === 'string') findings.skip(checked, entry);
      else if (entry.owner.birthDate) owner.birthDate ??= entry.owner.birthDate;
      if (typeof checked !== 'string' && entry.owner.sex) owner.sex ??= entry.owner.sex;
      return typeof checked === 'string' ? [] : [checked];
    });
    await sink.add(batch);
    sink.progress(0.6 + (0.4 * from) / entries.length);
  }
  sink.progress(1);
  return { format: 'table', ...findings.summary(), owner };
};
