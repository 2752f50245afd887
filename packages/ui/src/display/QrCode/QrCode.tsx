import { encode } from 'uqr';
import * as styles from './QrCode.css.ts';

/** The standard's quiet zone, without which a camera cannot find the code on a dark page. */
const MARGIN_MODULES = 4;

export interface QrCodeProps {
  value: string;
  /** What the code leads to. Give the same thing as a link beside it, for whoever cannot scan. */
  label: string;
}

export function QrCode({ value, label }: QrCodeProps) {
  const { data: rows, size } = encode(value, { ecc: 'M', border: MARGIN_MODULES });
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg className={styles.code} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <path d={squares.join('')} />
    </svg>
  );
}
