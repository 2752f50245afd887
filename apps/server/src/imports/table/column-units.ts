import { formatNumber } from '@medcabinet/domain';
import type { Findings } from './findings.ts';
import type { Series } from './layout/series.ts';
import { mostly } from './sheet.ts';
import type { Amount } from './words/amounts.ts';
import { fieldOf, hasUnit, QUANTITIES, type Quantity, type Unit } from './words/quantities.ts';

const CONVERSIONS: Partial<Record<Unit, string>> = {
  kPa: 'Давление переведено из кПа в мм рт. ст.',
  fahrenheit: 'Температура переведена из градусов Фаренгейта в градусы Цельсия.',
  pound: 'Вес переведён из фунтов в килограммы.',
  stone: 'Вес переведён из стоунов в килограммы.',
  inch: 'Рост переведён из дюймов в сантиметры.',
  foot: 'Рост переведён из футов в сантиметры.',
  litre: 'Вода переведена из литров в миллилитры.',
  ounce: 'Вода переведена из унций в миллилитры.',
  glass: `Стакан воды принят за ${formatNumber(Number(QUANTITIES.water.units.glass))} мл.`,
};

/** Below this, a number is litres, glasses or hours rather than millilitres or minutes. */
const SMALL = 20;

type UnitRule = (value: number) => Unit | undefined;

interface Doubt {
  series: Series;
  /** The column's numbers that have no unit of their own. */
  values: number[];
  findings: Findings;
}

function askUnit({ series, findings }: Doubt, text: string, options: [Unit, string][]): Unit | undefined {
  const answer = findings.ask({
    id: series.id.replace('column', 'unit'),
    text: `${text} в столбце ${series.name}?`,
    examples: series.sample,
    options: options.map(([value, label]) => ({ value, label })),
  });
  return options.find(([unit]) => unit === answer)?.[0];
}

/** 7,5 is a fraction. 7.30 is more likely minutes, and nothing in the column says which. */
function hoursOrMinutes(doubt: Doubt): Unit {
  const hundredths = doubt.values.filter((value) => value <= 24).map((value) => Math.round((value % 1) * 100));
  const hasTwoDigits = doubt.series.sample.some((cell) => /^\d\d?[.,](?!00)[0-5]\d(?!\d)/.test(cell));
  // A spreadsheet drops the zero of 7,30.
  const isTensOfMinutes = hundredths.includes(30) && hundredths.every((part) => part % 10 === 0);
  const isQuarters = hundredths.every((part) => part % 25 === 0);
  if (isQuarters || hundredths.some((part) => part >= 60) || !(hasTwoDigits || isTensOfMinutes)) return 'hour';
  const options: [Unit, string][] = [
    ['hourDotMinute', 'Часы и минуты: 7,30 — это 7 ч 30 мин'],
    ['hour', 'Доли часа: 7,30 — это 7 ч 18 мин'],
  ];
  return askUnit(doubt, 'Как записано время', options) ?? 'hour';
}

function ruleFor(quantity: Quantity, doubt: Doubt): UnitRule {
  const { series, values, findings } = doubt;
  const titled = series.heading.units.find((unit) => hasUnit(quantity, unit));
  // In a line of text the name is in the cell.
  const isEnglish =
    /[a-z]{4}/i.test(series.heading.label) || series.sample.some((cell) => /\b(?:weight|wt|height)\b/i.test(cell));
  const always = (unit: Unit | undefined) => () => unit;
  const most = (test: (value: number) => boolean) => mostly(values, test);
  if (quantity === 'oxygen') return (value) => (value <= 1 ? 'fraction' : undefined);
  if (titled === 'hour') return always(hoursOrMinutes(doubt));
  if (titled) return always(titled);
  switch (quantity) {
    case 'temperature':
      return (value) => (value >= 90 && value <= 110 ? 'fahrenheit' : undefined);
    case 'weight':
      if (most((value) => value > 1000)) return (value) => (value > 1000 ? 'gram' : undefined);
      if (!isEnglish || values.length === 0) return always(undefined);
      if (most((value) => value > 100))
        return always(
          askUnit(doubt, 'В чём записан вес', [
            ['kg', 'В килограммах'],
            ['pound', 'В фунтах'],
          ]),
        );
      findings.note('Единица веса в файле не указана: он прочитан в килограммах.');
      return always(undefined);
    case 'height':
      if (!isEnglish || !most((value) => value >= 48 && value <= 84))
        return (value) => (value < 3 ? 'metre' : undefined);
      return always(
        askUnit(doubt, 'В чём записан рост', [
          ['cm', 'В сантиметрах'],
          ['inch', 'В дюймах'],
        ]),
      );
    case 'sleep': {
      if (most((value) => value > 1440)) return always('second');
      const hours = hoursOrMinutes(doubt);
      return (value) => (value <= 24 ? hours : undefined);
    }
    case 'water': {
      const small = values.filter((value) => value < SMALL);
      const isCount = small.length > 0 && small.every(Number.isInteger);
      const unit = isCount
        ? askUnit(doubt, 'В чём записана вода', [
            ['litre', 'В литрах'],
            ['glass', 'В стаканах'],
          ])
        : 'litre';
      return (value) => (value < SMALL ? (unit ?? 'litre') : undefined);
    }
    default:
      return always(undefined);
  }
}

/** Turns a column's amounts into the tracker's units and digits. `NaN` for one that its unit cannot mean. */
export function converterFor(series: Series, amounts: Amount[], findings: Findings) {
  const rules = new Map<Quantity, UnitRule>();
  function ruleOf(quantity: Quantity) {
    const values = () =>
      amounts.filter((each) => each.quantity === quantity && !each.unit && each.value).map(({ value }) => value);
    const rule = rules.get(quantity) ?? ruleFor(quantity, { series, values: values(), findings });
    rules.set(quantity, rule);
    return rule;
  }
  return ({ quantity, unit: own }: Amount, value: number): number => {
    const unit = own ?? ruleOf(quantity)(value);
    const factor = (unit && QUANTITIES[quantity].units[unit]) ?? 1;
    // «1,5» under «Вода, мл».
    if (factor === 1 && value < SMALL && !Number.isInteger(value) && fieldOf(quantity).fractionDigits === 0) return NaN;
    if (unit && CONVERSIONS[unit]) findings.note(CONVERSIONS[unit]);
    const exact = typeof factor === 'number' ? value * factor : factor(value);
    const scale = 10 ** fieldOf(quantity).fractionDigits;
    // 78.05 is a little less in binary.
    const rounded = Math.round(Number((exact * scale).toPrecision(12))) / scale;
    if (factor === 1 && rounded !== value) findings.note('Значения округлены так же, как при вводе вручную.');
    return rounded;
  };
}
