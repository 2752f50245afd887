import { clsx } from 'clsx';
import type { Tone } from '../../theme/tokens.ts';
import * as styles from './BandBar.css.ts';
import { ink } from './drawing.css.ts';
import { percent } from './geometry.ts';

/** Every position is a share of the bar, from 0 to 1. */
interface BandBarProps {
  bands: readonly { from: number; to: number; tone: Tone; isCurrent: boolean }[];
  labels: readonly { at: number; text: string }[];
  marker?: number;
}

/** Repeats what the text beside it says, so it is hidden from screen readers. */
export function BandBar({ bands, labels, marker }: BandBarProps) {
  const current = bands.find(({ isCurrent }) => isCurrent);
  return (
    <div className={styles.bar} aria-hidden>
      {bands.map(({ from, to, tone, isCurrent }) => (
        <span
          key={from}
          className={clsx(styles.band, ink[tone])}
          style={{ left: percent(from), width: percent(to - from) }}
          data-current={isCurrent || undefined}
        />
      ))}
      {marker !== undefined && (
        <span
          className={clsx(styles.marker, ink[current?.tone ?? 'neutral'])}
          style={{ left: percent(marker) }}
          data-marker
        />
      )}
      {labels.map(({ at, text }) => (
        <span key={at} className={styles.label} style={{ left: percent(at) }}>
          {text}
        </span>
      ))}
    </div>
  );
}
