import type { CSSProperties } from 'react';
import { clamp } from '../widget/geometry.ts';
import type { EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import { tracePath } from './trace-path.ts';

interface EcgSheetProps {
  record: EcgRecord;
  /** The box at the left edge. The first sample is at 0, and the calibration pulse before it. */
  left: number;
  columns: number;
  /** How many strokes the trace may take: about one to a device pixel. */
  detail: number;
  style?: CSSProperties;
}

const LARGE_BOX = 5;

function gridPath(left: number, columns: number, rows: number, step: number): string {
  const lines: string[] = [];
  for (let x = Math.ceil(left / step) * step; x <= left + columns; x += step)
    lines.push(`M${(x - left).toFixed(3)} 0V${rows}`);
  for (let y = 0; y <= rows; y += step) lines.push(`M0 ${y}H${columns}`);
  return lines.join('');
}

/** A piece of the paper. Its view box is in small boxes, so a width in millimetres prints it to scale. */
export function EcgSheet({ record: { samples, paper }, left, columns, detail, style }: EcgSheetProps) {
  const { rows, samplesPerBox, boxesPerUnit, zeroRow, scale } = paper;
  const trace = tracePath(samples, [left * samplesPerBox, (left + columns) * samplesPerBox], detail, {
    x: (index) => index / samplesPerBox - left,
    y: (value) => clamp(zeroRow - value * boxesPerUnit, -rows, 2 * rows),
  });
  const millivolt = scale?.mmPerMillivolt;
  return (
    <svg className={styles.sheet} viewBox={`0 0 ${columns} ${rows}`} style={style} aria-hidden>
      <path className={styles.grid.small} d={gridPath(left, columns, rows, 1)} />
      <path className={styles.grid.large} d={gridPath(left, columns, rows, LARGE_BOX)} />
      {millivolt && left < 0 && (
        <path
          className={styles.trace}
          d={`M${-left - 9} ${clamp(zeroRow, millivolt + 1, rows - 1)}h1v${-millivolt}h5v${millivolt}h1`}
        />
      )}
      <path className={styles.trace} d={trace} data-trace />
    </svg>
  );
}
