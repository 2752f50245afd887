import { isMeasured } from './assessment.ts';
import type { Span } from './chart-axis.ts';

export interface EcgCalibration {
  /** Samples a second. It may be fractional. */
  sampleRate: number;
  unit: 'mV' | 'µV';
}

/** Millimetres a second. */
export type EcgSpeed = 25 | 50;

/** How a record lies on paper, in small boxes. A box is a millimetre only where `scale` is present. */
export interface EcgPaper {
  rows: number;
  samplesPerBox: number;
  boxesPerUnit: number;
  /** The row, from the top, on which a sample of zero lies. */
  zeroRow: number;
  /** Part of the trace is beyond the paper even at the lowest gain. */
  isClipped: boolean;
  scale?: { speed: EcgSpeed; mmPerMillivolt: number; sampleRate: number; millivoltsPerUnit: number };
}

/** One sheet in small boxes: 80 along the time, 25 across it. */
export const ECG_SHEET = { columns: 80, rows: 25 } as const;

const LARGE_BOX = 5;
const MAX_ROWS = 40;
const MARGIN_ROWS = 2;
/** Like a cardiograph, the paper drops to a half or a quarter of the standard gain before it cuts a peak. */
const GAINS = [10, 5, 2.5] as const;
const MAX_UNCALIBRATED_SAMPLES_PER_BOX = 20;

/** With no rate and unit the trace is fitted to the sheet, and nothing about it may be read as seconds or volts. */
export function ecgPaperFor(
  sampleCount: number,
  [least, greatest]: Span,
  calibration: EcgCalibration | undefined,
  speed: EcgSpeed,
): EcgPaper {
  const height = greatest - least;
  const centred = (rows: number, boxesPerUnit: number) => rows / 2 + ((least + greatest) / 2) * boxesPerUnit;
  if (!calibration || !isMeasured(calibration.sampleRate)) {
    const { rows, columns } = ECG_SHEET;
    const boxesPerUnit = (rows - 2 * MARGIN_ROWS) / (height || 1);
    const samplesPerBox = Math.min(Math.max(1, sampleCount - 1) / columns, MAX_UNCALIBRATED_SAMPLES_PER_BOX);
    return { rows, samplesPerBox, boxesPerUnit, zeroRow: centred(rows, boxesPerUnit), isClipped: false };
  }
  const { sampleRate, unit } = calibration;
  const millivoltsPerUnit = unit === 'mV' ? 1 : 0.001;
  const rowsAt = (gain: number) => height * millivoltsPerUnit * gain + 2 * MARGIN_ROWS;
  const mmPerMillivolt = GAINS.find((gain) => rowsAt(gain) <= MAX_ROWS) ?? GAINS[2];
  const needed = Math.ceil(rowsAt(mmPerMillivolt) / LARGE_BOX) * LARGE_BOX;
  const rows = Math.min(MAX_ROWS, Math.max(ECG_SHEET.rows, needed));
  const boxesPerUnit = mmPerMillivolt * millivoltsPerUnit;
  const isClipped = needed > MAX_ROWS;
  return {
    rows,
    samplesPerBox: sampleRate / speed,
    boxesPerUnit,
    // Centring on an artefact that does not fit anyway would push the heartbeat itself off the paper.
    zeroRow: isClipped ? rows / 2 : Math.round(centred(rows, boxesPerUnit)),
    isClipped,
    scale: { speed, mmPerMillivolt, sampleRate, millivoltsPerUnit },
  };
}

/** The length of a stretch of samples, and the pulse that it would mean as an RR interval. */
export function ecgInterval(sampleCount: number, sampleRate: number): { milliseconds: number; pulse?: number } {
  const milliseconds = (Math.abs(sampleCount) * 1000) / sampleRate;
  const couldBeBeat = milliseconds >= 200 && milliseconds <= 3000;
  return { milliseconds: Math.round(milliseconds), ...(couldBeBeat && { pulse: Math.round(60_000 / milliseconds) }) };
}
