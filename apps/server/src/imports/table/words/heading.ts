import { remembered } from '../remembered.ts';
import { hasUnit, IMPLIED_BY_UNIT, type Quantity, type Unit } from './quantities.ts';
import { termsIn, type Term } from './terms.ts';
import type { Period, Role } from './vocabulary.ts';
import { parseTime, zoneIn, type Zone } from './written-time.ts';

/** What the title of a column says. */
export interface Heading {
  label: string;
  role?: Role;
  /** In their order: «АД / пульс». */
  quantities: Quantity[];
  units: Unit[];
  periods: Period[];
  clock?: number;
  zone?: Zone;
  marks: Set<Term['mark']>;
}

const distinct = <Value>(values: (Value | undefined)[]) => [...new Set(values)].filter((value) => value !== undefined);

function quantitiesIn(terms: Term[], units: Unit[]): Quantity[] {
  let named = distinct(terms.map(({ quantity }) => quantity));
  const drop = (dropped: Quantity) => (named = named.filter((quantity) => quantity !== dropped));
  if (named.includes('high') && named.includes('low')) {
    named = distinct(named.map((each) => (each === 'high' || each === 'low' ? 'pressure' : each)));
  }
  if (named.includes('high') || named.includes('low')) drop('pressure');
  if (named.includes('steps') && !units.includes('minute')) drop('minutes');
  // «Sleep (hr)»
  if (named.includes('sleep') && named.length === 2) drop('pulse');
  return named.length > 0 ? named : distinct(units.map((unit) => IMPLIED_BY_UNIT[unit]));
}

/** Of two roles in one title the earlier here wins: «Дата и время», «Название показателя». */
const ROLE_ORDER: Role[] = ['remark', 'birthDate', 'date', 'time', 'person', 'day', 'unit', 'value'];

export const parseHeading = remembered((label): Heading => {
  // In «Давление Л» and «Давление П» the letter is the arm.
  const title = /вод|жидк|выпит|пить/i.test(label) ? label : label.replace(/(?<=\p{L})[ (.]+[лп][).]?$/iu, '');
  const terms = termsIn(title.replace(/\bin (?=kg|lb|cm|ml|mm|min|hour|sec|°)/gi, ''));
  const units = distinct(terms.map(({ unit }) => unit));
  const roles = distinct(terms.map(({ role }) => role));
  const role = ROLE_ORDER.find((each) => roles.includes(each)) ?? roles[0];
  const quantities = role === 'remark' || role === 'date' ? [] : quantitiesIn(terms, units);
  const periods = distinct(terms.map(({ period }) => period));
  const clock = /(?<![\d.+-])\d\d?(?:[:.-]\d\d(?::00)?| ?ч\p{L}*| ?[ap]m| утра| вечера)(?![\d.])(?: ?[ap]m)?/iu.exec(
    label,
  );
  const zone = zoneIn(label);
  const marks = new Set(terms.map(({ mark }) => mark));
  // «Вода, %» is the body's.
  const isFitting = (unit: Unit) => quantities.some((quantity) => hasUnit(quantity, unit));
  if (quantities.length > 0 && !clock && units.length > 0 && !units.some(isFitting)) marks.add('foreign');
  // «Пульс мин» is the least, not a rate.
  if (quantities.join() === 'pulse' && /(?<![/\p{L}])(?<!в |per |уд\.? )(?:мин|min)(?!\p{L})/iu.test(label)) {
    marks.add('foreign');
  }
  return {
    label,
    role: quantities.length > 0 ? undefined : role,
    quantities,
    units: clock ? units.filter((unit) => unit !== 'hour') : units,
    periods,
    clock: clock && zone === undefined && !/через|after/i.test(label) ? parseTime(clock[0])?.clock : undefined,
    zone,
    marks,
  };
});

export const saysSomething = ({ role, quantities, periods, clock }: Heading) =>
  role !== undefined || quantities.length > 0 || periods.length > 0 || clock !== undefined;

/** Every word of it is known, and none makes it something else. */
export const isPlain = ({ marks }: Heading) => !marks.has('unknown') && !marks.has('foreign');

export const isUnderstood = (heading: Heading) => saysSomething(heading) && isPlain(heading);

export const namesDates = ({ role }: Heading) => role === 'date' || role === 'day';
