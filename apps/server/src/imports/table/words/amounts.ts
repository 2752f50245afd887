import { spelled, toNumber } from './number-spelling.ts';
import { fieldOf, hasUnit, IMPLIED_BY_UNIT, isUsual, type Quantity, type Unit } from './quantities.ts';
import { termsIn, type Term } from './terms.ts';
import { parseTime, type WrittenTime } from './written-time.ts';

/** A number of a cell, as it is written. A pressure has two. */
export interface Amount {
  quantity: Quantity;
  value: number;
  low?: number;
  unit?: Unit;
  time?: WrittenTime;
  /** Nothing but its place after a pressure says that it is a pulse. */
  isAssumed?: boolean;
}

export interface CellContent {
  amounts: Amount[];
  /** It has a number that was meant as a measurement and could not be read as one. */
  isUnclear: boolean;
  /** It has a number of something else, such as a dose. */
  hasOtherNumber: boolean;
}

interface Token extends Term {
  numbers?: number[];
  time?: WrittenTime;
}

const PAIR = String.raw`\d{2,3} ?(?:(?:[/\\|x×х*]{1,2}|на|over) ?\d{2,3}(?: ?[/\\-] ?\d{2,3}(?! ?[/\\]))?|- ?\d{2,3}(?: ?- ?\d{2,3})?(?! ?[/\\]))(?!\d)`;
const CLOCK = String.raw`\d\d?(?::\d\d(?::\d\d)?(?: ?[ap]m)?| утра| вечера| ?[ap]m)(?![\d\p{L}])`;
const NUMBER = String.raw`(?:\d+(?:[.,]\d+)?|(?<![\p{L}\d])[.,]\d+)`;
const REST = String.raw`(?<clock>${CLOCK})|(?<doubt>(?:[<>≤≥+]|^-) ?${NUMBER}|${NUMBER}(?:-|e[+-]?)\d[\d.,/]*|\d+(?:[.,]\d+){2,})|(?<number>${NUMBER})|(?<words>(?:[oо]2|[\p{L}°%])(?:[oо]2(?!\d)|[\p{L}°% ./])*)|(?<stop>[,;(])`;
const TOKENS = new RegExp(REST, 'gu');
const TOKENS_WITH_PAIRS = new RegExp(`(?<pair>${PAIR})|${REST}`, 'gu');

const LARGEST_SECOND_DOSE = 30;

function tokensOf(text: string, hasPairs: boolean): Token[] {
  return [...text.matchAll(hasPairs ? TOKENS_WITH_PAIRS : TOKENS)].flatMap(({ groups = {} }): Token[] => {
    const { pair, clock, doubt, number, words } = groups;
    if (pair) return [{ numbers: pair.match(/\d+/g)?.map(Number) }];
    if (clock) return [parseTime(clock) ? { time: parseTime(clock) } : { numbers: [NaN] }];
    if (doubt ?? number) return [{ numbers: [number ? toNumber(number) : NaN] }];
    if (!words) return [{}];
    return termsIn(words)
      .filter(({ mark }) => mark !== 'filler' && mark !== 'body')
      .map((term) => (term.period ? { time: { period: term.period } } : term));
  });
}

/** A word after one of these numbers is a remark. After another it may be a unit that is not known: «2 кружки». */
const takesRemark = (quantity: Quantity) =>
  ['high', 'low', 'pulse', 'oxygen', 'temperature', 'weight', 'height'].includes(quantity);

/** Gives each amount the time that is written before it or, where times come last, after it. */
function withTimes(items: (Amount | WrittenTime)[]): Amount[] {
  const isAmount = (item: Amount | WrittenTime | undefined) => item !== undefined && 'quantity' in item;
  const comeLast = isAmount(items[0]) && !isAmount(items.at(-1));
  const amounts: Amount[] = [];
  let time: WrittenTime | undefined;
  let isUsed = false;
  for (const item of comeLast ? items.toReversed() : items) {
    if (isAmount(item)) amounts.push({ ...item, time });
    else time = { ...(!isUsed && time), ...item, isAfterValue: comeLast };
    isUsed = isAmount(item);
  }
  return comeLast ? amounts.reverse() : amounts;
}

/**
 * The measurements of a cell or of a line of a notepad: «120/80», «утром 130 на 85, пульс 70», «7 ч 30 мин».
 * Numbers with no name or unit of their own are taken as the `expected` quantities, in order.
 */
export function readAmounts(cell: string, expected: Quantity[], units: Unit[] = []): CellContent {
  const hasPairs = expected.length === 0 || expected.includes('pressure') || expected.includes('high');
  const tokens = tokensOf(spelled(cell, expected, units), hasPairs);
  const others = expected.filter((quantity) => quantity !== 'pressure');
  const items: (Amount | WrittenTime)[] = [];
  const unnamed = new Set<Amount>();
  let isUnclear = false;
  let hasOtherNumber = false;
  let last: Amount | undefined;
  let isLabelTaken = false;

  function add(amount: Amount) {
    items.push(amount);
    last = amount;
  }

  /** What a number with no name is, by what came before it. */
  function byPlace(value: number): Pick<Amount, 'quantity' | 'isAssumed'> | undefined {
    const isAfterPressure = last?.low !== undefined;
    if (isAfterPressure && others.length === 0) {
      return isUsual('pulse', value) ? { quantity: 'pulse', isAssumed: true } : undefined;
    }
    const next = expected[last ? expected.indexOf(last.quantity) + 1 : 0];
    const mayRepeat = expected.length === 1 && ['pulse', 'temperature', 'high', 'low'].includes(expected.join());
    const quantity = next ?? (mayRepeat || expected.includes('pressure') ? expected[0] : undefined);
    return quantity && { quantity };
  }

  for (const [at, token] of tokens.entries()) {
    if (token.time) {
      items.push(token.time);
      last = undefined;
    }
    const [value, low, pulse] = token.numbers ?? [];
    if (value === undefined) continue;
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const label: Quantity | undefined = isLabelTaken ? undefined : before?.quantity;
    isLabelTaken = false;
    hasOtherNumber ||= before?.mark === 'foreign' || (before?.mark === 'unknown' && low === undefined);
    if (before?.mark === 'foreign') continue;
    // «Валз 160/25» is a dose of two substances.
    if (low !== undefined && (after?.unit === 'mg' || (before?.mark === 'unknown' && low <= LARGEST_SECOND_DOSE))) {
      hasOtherNumber = true;
      continue;
    }
    if (low !== undefined) {
      add({ quantity: 'pressure', value, low });
      if (pulse !== undefined) add({ quantity: 'pulse', value: pulse, isAssumed: !expected.includes('pulse') });
      continue;
    }
    // «Капотен 25» is a remark.
    if (before?.mark === 'unknown' || (before?.unit === 'mg' && !after?.unit)) continue;
    if (last?.quantity === 'pressure' && last.low === undefined && !label) {
      last.low = value;
      continue;
    }
    const unit = after?.unit;
    const trailing: Quantity | undefined =
      label || (tokens[at + 2]?.numbers && after?.quantity !== 'steps') ? undefined : after?.quantity;
    isLabelTaken = trailing !== undefined;
    const named =
      label ?? trailing ?? (unit && !others.some((each) => hasUnit(each, unit)) ? IMPLIED_BY_UNIT[unit] : undefined);
    const found = named ? { quantity: named } : byPlace(value);
    const isFollowedByWord = after?.mark === 'unknown' || after?.mark === 'foreign';
    const fits =
      found &&
      !Number.isNaN(value) &&
      (!unit || hasUnit(found.quantity, unit)) &&
      !(unit === 'minute' && found.isAssumed) &&
      (!isFollowedByWord || takesRemark(found.quantity) || label === 'steps');
    if (!fits) {
      isUnclear ||= !last || named !== undefined || !(unit ?? isFollowedByWord);
      continue;
    }
    const amount = { ...found, value, unit };
    if (!named && found.quantity !== 'pressure') unnamed.add(amount);
    add(amount);
  }

  // With a number missing from «пульс, вес» there is no telling which one is left.
  const isShort = others.length > 1 && unnamed.size % others.length !== 0;
  const kept = items.filter((item) => !(isShort && unnamed.has(item as Amount)));
  return { amounts: withTimes(kept), isUnclear: isUnclear || isShort, hasOtherNumber };
}

/** A cell such as «120/80», where nothing says what it is. */
export function holdsPressure(cell: string): boolean {
  return readAmounts(cell, []).amounts.some(
    ({ value, low }) => low !== undefined && value >= fieldOf('high').usual[0] && value - low >= 15,
  );
}

/** The number of a cell that has nothing else. */
export const plainNumber = (cell: string) => (/^\d+(?:[.,]\d+)?$/.test(cell) ? toNumber(cell) : undefined);
