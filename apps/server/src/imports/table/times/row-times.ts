import type { Findings } from '../findings.ts';
import type { BodyRow } from '../layout/blocks.ts';
import type { Column } from '../layout/column-meanings.ts';
import type { Series } from '../layout/series.ts';
import { cellAt } from '../sheet.ts';
import { seasonIn, type Season } from '../words/caption.ts';
import { typedBeforeExcel } from '../words/turned-into-date.ts';
import { PERIODS, type Period, type Role } from '../words/vocabulary.ts';
import { parseDateCell, parseMoment } from '../words/written-date.ts';
import {
  clockInHalf,
  clockInPeriod,
  HOUR_MS,
  parseTime,
  parseZone,
  periodIn,
  type WrittenTime,
} from '../words/written-time.ts';
import type { DateInFile } from './calendar.ts';

/** When a row's measurements were taken, before their columns and cells have a say. */
export interface RowTime {
  day: DateInFile;
  /** Of each column of times, by its index. Under -1 is what the date's cell says. */
  times: Map<number, WrittenTime | undefined>;
}

const OWN = -1;
const NIGHT_ENDS = 5;
/** Where fewer rows than this lack a date, it was forgotten rather than written once for several. */
const SHARE_LEFT_UNDATED = 0.15;

function timeOf(cell: string): WrittenTime | undefined {
  const moment = /\d{4}/.test(cell) ? parseMoment(cell) : undefined;
  if (moment?.time.clock !== undefined) return moment.time;
  return parseTime(typedBeforeExcel(cell, 'time') ?? cell);
}

function isWithin(clock: number, period: Period): boolean {
  const { from, to } = PERIODS[period];
  return [0, 24].some((day) => clock / HOUR_MS + day >= from && clock / HOUR_MS + day <= to);
}

function hourOf(times: RowTime['times'], part: Period | undefined): number | undefined {
  const time = [...times.values()].findLast((each) => each?.clock ?? each?.period);
  const named = time?.period ?? part;
  return time?.clock === undefined ? named && PERIODS[named].hour * HOUR_MS : clockInPeriod(time.clock, named);
}

const isPastMidnight = (hour = Infinity, hourAbove = 0) =>
  hour < NIGHT_ENDS * HOUR_MS && hourAbove >= PERIODS.evening.from * HOUR_MS;

function isOfNextDay({ written }: DateInFile, findings: Findings): boolean {
  const answer = findings.ask({
    id: 'past-midnight',
    text: 'Под вечерней записью стоит ночная, без своей даты. К какому дню относятся такие записи?',
    examples: [written.text],
    options: [
      { value: 'next', label: 'К следующему: полночь уже прошла' },
      { value: 'same', label: 'К тому же, что и запись выше' },
    ],
  });
  return answer === 'next';
}

/** The time of one amount. The nearer to it something is written, the more it counts. */
export function timeOfAmount(row: WrittenTime, series: Series, own: WrittenTime = {}): WrittenTime {
  const isRowTimed = row.clock !== undefined || row.period !== undefined || series.period !== undefined;
  const cell = own.isAfterValue && own.clock === undefined && isRowTimed ? {} : own;
  const period = cell.period ?? series.period ?? row.period;
  const written = cell.clock ?? series.clock;
  if (written !== undefined) return { clock: clockInPeriod(written, period), zone: row.zone };
  if (row.clock === undefined || !period) return { ...row, period };
  const isShared = cell.period !== undefined || (series.period !== undefined && series.isTimeShared);
  if (!isShared) return { ...row, clock: clockInPeriod(row.clock, period) };
  return isWithin(row.clock, period) ? row : { period, zone: row.zone };
}

/** Goes down one column of dates. For each row it gives the time of each series, or the reason why there is none. */
export function rowTimeReader(
  rows: BodyRow[],
  columns: Column[],
  date: Column,
  dates: DateInFile[],
  findings: Findings,
) {
  const indexOf = (wanted: Role) => {
    const found = columns.filter(({ role }) => role === wanted);
    return (found.find(({ index }) => index > date.index) ?? found[0])?.index;
  };
  const [month, year, period, zone, milliseconds] = (['month', 'year', 'period', 'zone', 'milliseconds'] as const).map(
    indexOf,
  );
  const timeColumns = columns.filter(({ role }) => role === 'time');
  const undated = rows.filter((row) => !cellAt(row, date.index)).length;
  const isDateGivenOnce = undated > 1 && undated >= rows.length * SHARE_LEFT_UNDATED;
  let above: (RowTime & { row: BodyRow; period?: Period }) | undefined;
  let [season, titled]: (Season | undefined)[] = [];

  function seasonOf(row: BodyRow): Season {
    if (titled !== row.season || !season) season = titled = row.season;
    const [monthCell, yearCell] = [cellAt(row, month), cellAt(row, year)];
    const told = { ...seasonIn(monthCell), ...(/^\d\d?$/.test(monthCell) && { month: Number(monthCell) }) };
    const toldYear = seasonIn(yearCell)?.year ?? told.year ?? (year === undefined ? undefined : season.year);
    if (monthCell || yearCell)
      season = { month: told.month ?? season.month, year: toldYear ?? (season === titled ? season.year : undefined) };
    return season;
  }

  /** Whether a row with no date goes on with the day above. */
  function continues(row: BodyRow, times: RowTime['times'], rowPeriod: Period | undefined): boolean {
    if (!above || above.row.season !== row.season) return false;
    const [hour, hourAbove] = [hourOf(times, rowPeriod), hourOf(above.times, above.period)];
    if (hour !== undefined) return isDateGivenOnce || hour >= (hourAbove ?? 0) || isPastMidnight(hour, hourAbove);
    const isNext = (row.number ?? 0) - (above.row.number ?? 0) <= 1;
    const isUnderBareDate = above.row.cells.filter(Boolean).length === 1;
    const saysWhen = row.cells.some((cell) => periodIn(cell));
    // With nothing to tell by, a row at the end or after a gap may be an unlabelled average.
    const mayBeRepeat = isDateGivenOnce || (row !== rows.at(-1) && rows.length * SHARE_LEFT_UNDATED <= 1);
    const isUnderItsDate = isUnderBareDate && (isNext || isDateGivenOnce);
    return !row.isComputed && (saysWhen || isUnderItsDate || (isNext && mayBeRepeat));
  }

  return (row: BodyRow): string | ((series: Series) => { day: DateInFile; time: WrittenTime } | string) => {
    const cell = cellAt(row, date.index);
    const rowSeason = seasonOf(row);
    const moment = parseDateCell(cell);
    // «Вечер» or «20:00» in place of the date.
    const instead = cell && !moment && (/^\d\d?:\d\d/.test(cell) || periodIn(cell)) ? parseTime(cell) : undefined;
    let times: RowTime['times'] = new Map([[OWN, moment?.time ?? instead ?? {}]]);
    for (const { index } of timeColumns) times.set(index, timeOf(cellAt(row, index)));
    let rowPeriod = periodIn(cellAt(row, period));
    let day: DateInFile | undefined = moment && { written: moment.date, season: rowSeason };
    if (day) dates.push(day);
    else if (above && (!cell || instead) && continues(row, times, rowPeriod)) {
      findings.note('Где дата не повторяется, она взята из строки выше.');
      day = above.day;
      if (isPastMidnight(hourOf(times, rowPeriod), hourOf(above.times, above.period)) && isOfNextDay(day, findings)) {
        day = { ...day, daysLater: (day.daysLater ?? 0) + 1 };
        dates.push(day);
      }
      const isUntimed = !instead && !rowPeriod && timeColumns.every(({ index }) => !cellAt(row, index));
      if (isUntimed) times = above.times;
      if (isUntimed || (!rowPeriod && period !== undefined && !cellAt(row, period))) rowPeriod = above.period;
    }
    above = day && { row, day, times, period: rowPeriod };
    if (!day)
      return cell && !instead
        ? 'Не удалось прочитать дату'
        : row.isComputed
          ? 'Итог или среднее, а не измерение'
          : 'Нет даты';
    const zoneCell = cellAt(row, zone);
    const rowZone = zoneCell ? parseZone(zoneCell) : undefined;
    if (zoneCell && rowZone === undefined) return 'Не удалось прочитать часовой пояс';

    return (series) => {
      const [withDate, apart] = [times.get(OWN), series.time ? times.get(series.time.index) : {}];
      if (!apart) return 'Не удалось прочитать время';
      const clock = apart.clock ?? (apart.period && !withDate?.clock ? undefined : withDate?.clock);
      const time = {
        clock:
          clock === undefined
            ? undefined
            : clockInHalf(clock, cellAt(row, period)) + (Number(cellAt(row, milliseconds)) % 1000 || 0),
        period: apart.period ?? withDate?.period ?? rowPeriod,
        zone: apart.zone ?? withDate?.zone ?? rowZone ?? series.time?.heading.zone ?? date.heading.zone,
      };
      return { day, time };
    };
  };
}
