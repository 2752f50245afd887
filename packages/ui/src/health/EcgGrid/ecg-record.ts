import { ecgInterval, formatCount, formatDuration, formatNumber, NBSP, type EcgPaper } from '@medcabinet/domain';

export type EcgSamples = readonly number[] | Float32Array | Float64Array | Int16Array;

export interface EcgRecord {
  samples: EcgSamples;
  paper: EcgPaper;
}

const SAMPLES = ['отсчёт', 'отсчёта', 'отсчётов'] as const;

export function hasLostSignal(samples: EcgSamples): boolean {
  for (let index = 0; index < samples.length; index++) if (!Number.isFinite(samples[index])) return true;
  return false;
}

/** The boxes before the first sample that hold the calibration pulse. */
export function leadInOf({ scale }: EcgPaper): number {
  return scale ? 10 : 0;
}

export function formatScale({ scale }: EcgPaper): string {
  if (!scale) return 'Масштаб неизвестен: по клеткам нельзя измерять время и напряжение';
  return `${scale.speed}${NBSP}мм/с · ${formatNumber(scale.mmPerMillivolt)}${NBSP}мм/мВ`;
}

export function formatLength({ samples, paper: { scale } }: EcgRecord): string {
  if (!scale) return formatCount(samples.length, SAMPLES);
  return `длительность ${formatDuration(Math.round(samples.length / scale.sampleRate))}`;
}

export function formatLevel(value: number, { scale }: EcgPaper): string {
  return scale
    ? `${formatNumber(value * scale.millivoltsPerUnit, 2)}${NBSP}мВ`
    : formatNumber(Number(value.toFixed(3)));
}

export function describeSample(index: number, { samples, paper }: EcgRecord): string {
  const value = samples[index] ?? NaN;
  const place = paper.scale
    ? `${formatNumber(index / paper.scale.sampleRate, 3)}${NBSP}с`
    : `Отсчёт ${formatNumber(index + 1)}`;
  return `${place}: ${Number.isFinite(value) ? formatLevel(value, paper) : 'нет сигнала'}`;
}

/** The distance between the calipers' legs, then what else follows from it. */
export function describeSpan(
  [start, end]: readonly [number, number],
  { samples, paper }: EcgRecord,
  isPlaced: boolean,
): [string, ...string[]] {
  const rise = (samples[Math.max(start, end)] ?? NaN) - (samples[Math.min(start, end)] ?? NaN);
  const levels = Number.isFinite(rise) ? [`перепад ${formatLevel(rise, paper)}`] : [];
  if (!paper.scale) return [formatCount(Math.abs(end - start), SAMPLES), ...levels];
  const { milliseconds, pulse } = ecgInterval(end - start, paper.scale.sampleRate);
  return [
    `${formatNumber(milliseconds)}${NBSP}мс`,
    ...(pulse && isPlaced ? [`если это RR, пульс ${pulse}${NBSP}уд/мин`] : []),
    ...levels,
  ];
}
