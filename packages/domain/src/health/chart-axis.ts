export type Span = readonly [from: number, to: number];

/** The least and greatest finite value. A loop, because spreading a long record overflows the stack. */
export function extentOf(values: ArrayLike<number>): Span | undefined {
  let [least, greatest] = [Infinity, -Infinity];
  for (let index = 0; index < values.length; index++) {
    const value = values[index] ?? NaN;
    if (!Number.isFinite(value)) continue;
    if (value < least) least = value;
    if (value > greatest) greatest = value;
  }
  return least <= greatest ? [least, greatest] : undefined;
}

/** Keeps the default axis while the values fit, and otherwise moves the end they pass out to a round number. */
export function fitAxis([from, to]: Span, values: ArrayLike<number>): Span {
  const [least, greatest] = extentOf(values) ?? [from, to];
  const length = Math.max(to, greatest) - Math.min(from, least);
  const step = 10 ** Math.floor(Math.log10(length / 5));
  return [
    least < from ? Math.min(least, Math.floor(least / step) * step) : from,
    greatest > to ? Math.max(greatest, Math.ceil(greatest / step) * step) : to,
  ];
}
