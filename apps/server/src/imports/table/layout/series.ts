import type { Quantity } from '../words/quantities.ts';
import type { Period } from '../words/vocabulary.ts';
import type { Column } from './column-meanings.ts';

/** A column of measurements with the columns that say when they were taken. */
export interface Series extends Column {
  quantities: Quantity[];
  date: Column;
  time?: Column;
  /** The row's one time cannot be both the morning's and the evening's. */
  isTimeShared: boolean;
  period?: Period;
  clock?: number;
}

/** «Время, АД, пульс, время, АД, пульс» is two groups, and so are «утро» and «вечер». */
function groupsOf(columns: Column[]): Column[][] {
  const kindOf = ({ role, quantities }: Column) => role ?? quantities?.join();
  const whenOf = ({ heading }: Column) => heading.clock ?? heading.periods[0];
  const groups: Column[][] = [];
  for (const column of columns) {
    const group = groups.at(-1) ?? [];
    const when = group.map(whenOf).find((each) => each !== undefined);
    const isNew =
      group.some((other) => kindOf(other) === kindOf(column)) ||
      (when !== undefined && whenOf(column) !== undefined && whenOf(column) !== when);
    if (isNew || group.length === 0) groups.push([column]);
    else group.push(column);
  }
  return groups;
}

/** Of dates that stand together, such as a start and an end, the first counts. */
function dateColumnsOf(columns: Column[]): Column[] {
  const placed = columns.filter(({ role, quantities }) => role === 'date' || quantities);
  const hasValuesAfter = (at: number) => placed.slice(at).some(({ quantities }) => quantities);
  const dates = placed.filter(({ role }, at) => role === 'date' && placed[at - 1]?.role !== 'date');
  return dates.filter((date, at) => at === 0 || hasValuesAfter(placed.indexOf(date)));
}

export function seriesOf(columns: Column[]): Series[] {
  const dates = dateColumnsOf(columns);
  const dateOf = ({ index }: Column) => dates.findLast((date) => date.index < index) ?? dates[0];
  return dates.flatMap((date) => {
    const own = columns.filter((column) => (column.role === 'time' || column.quantities) && dateOf(column) === date);
    const times = own.filter(({ role }) => role === 'time');
    const groups = groupsOf(own);
    return groups.flatMap((group) =>
      group.flatMap((column, at): Series[] => {
        const { quantities, heading } = column;
        if (!quantities) return [];
        // «АД утром, пульс»: the pulse is the morning's too.
        const follows = ['pulse', 'low'].includes(quantities.join()) || times.length > 1;
        const timed = [column, ...(follows ? group.slice(0, at).reverse() : [])].find(
          (each) => each.heading.periods.length > 0 || each.heading.clock !== undefined,
        )?.heading;
        const time =
          group.find(({ role }) => role === 'time') ?? times.findLast(({ index }) => index < column.index) ?? times[0];
        const period = heading.periods.length > 1 ? undefined : timed?.periods[0];
        const isTimeShared = !time || !group.includes(time) || (times.length === 1 && groups.length > 1);
        return [{ ...column, quantities, date, time, isTimeShared, period, clock: timed?.clock }];
      }),
    );
  });
}
