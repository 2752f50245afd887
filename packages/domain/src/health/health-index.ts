export const HEALTH_INDEX_BANDS = [
  { label: 'Плохо', severity: 'alert', from: 1, to: 50 },
  { label: 'Удовлетворительно', severity: 'caution', from: 51, to: 70 },
  { label: 'Хорошо', severity: 'normal', from: 71, to: 85 },
  { label: 'Отлично', severity: 'normal', from: 86, to: 100 },
] as const;

export interface HealthIndex {
  value: number;
  band: (typeof HEALTH_INDEX_BANDS)[number];
  /** 0 to 100 along a bar on which each band takes a quarter. */
  position: number;
}

/** Rounds, then bands. Zero is how a server says "not computed", so it is no data, as is anything off the scale. */
export function readHealthIndex(raw: number | undefined): HealthIndex | undefined {
  const value = Math.round(raw ?? 0);
  const order = HEALTH_INDEX_BANDS.findIndex(({ from, to }) => value >= from && value <= to);
  const band = HEALTH_INDEX_BANDS[order];
  if (!band) return undefined;
  const shareOfBand = (value - band.from + 1) / (band.to - band.from + 1);
  return { value, band, position: ((order + shareOfBand) * 100) / HEALTH_INDEX_BANDS.length };
}
