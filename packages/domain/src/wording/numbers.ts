export const NBSP = '\u00a0';

/** The forms that go with 1, 2 and 5: `['год', 'года', 'лет']`. */
export type PluralForms = readonly [one: string, few: string, many: string];

export function pluralForm(count: number, [one, few, many]: PluralForms): string {
  if (!Number.isInteger(count)) return few;
  const [lastTwo, last] = [Math.abs(count) % 100, Math.abs(count) % 10];
  if (lastTwo >= 11 && lastTwo <= 14) return many;
  if (last === 1) return one;
  return last >= 2 && last <= 4 ? few : many;
}

/** Decimal comma, no-break spaces in thousands and a real minus. What is not a number is a dash, never a zero. */
export function formatNumber(value: number, fractionDigits?: number): string {
  if (!Number.isFinite(value)) return '—';
  const digits = fractionDigits === undefined ? String(Number(value.toFixed(6))) : value.toFixed(fractionDigits);
  const [whole = '', fraction] = digits.replace('-', '').split('.');
  const sign = Number(digits) < 0 ? '−' : '';
  return sign + whole.replace(/\B(?=(\d{3})+$)/g, NBSP) + (fraction ? `,${fraction}` : '');
}

/** `21 год`, `5 240 шагов` */
export function formatCount(count: number, forms: PluralForms): string {
  return `${formatNumber(count)}${NBSP}${pluralForm(count, forms)}`;
}
