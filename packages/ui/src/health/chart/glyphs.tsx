import type { Severity } from '@medcabinet/domain';
import { ink } from '../widget/drawing.css.ts';
import { SEVERITY_TONE } from '../widget/severity.ts';
import * as styles from './chart.css.ts';

export type PointShape = 'dot' | 'heart' | 'blob' | 'dotOutline';

/** Glyphs are drawn around the origin, ten units across. */
const UNITS = 10;
const HEART = 'M0 5.5C-8.5 0-6.5-5.5-3-5.5-1.6-5.5-.5-4.6 0-3.4.5-4.6 1.6-5.5 3-5.5 6.5-5.5 8.5 0 0 5.5Z';
const DROP = 'M0-7.5C2-4.5 5-2 5 1A5 5 0 0 1-5 1C-5-2-2-4.5 0-7.5Z';
const TRIANGLE_UP = 'M0-4 4.5 4H-4.5Z';
const TRIANGLE_DOWN = 'M0 4 4.5-4H-4.5Z';

export function PointGlyph({ shape, size }: { shape: PointShape; size: number }) {
  const transform = `scale(${(size / UNITS).toFixed(2)})`;
  if (shape === 'dot') return <circle className={styles.solid} r={5} transform={transform} />;
  if (shape === 'dotOutline') return <circle className={styles.hollow} r={4} strokeWidth={2} transform={transform} />;
  return <path className={styles.solid} d={shape === 'heart' ? HEART : DROP} transform={transform} />;
}

/** Stands in place of the point of a reading that cannot be true. */
export function DoubtGlyph() {
  return <path className={styles.doubt} d="M-4-4 4 4M4-4-4 4" data-doubtful />;
}

export type FlaggedSeverity = Exclude<Severity, 'normal'>;

interface FlagProps {
  severity: FlaggedSeverity;
  isLow?: boolean;
  transform?: string;
}

/** Says in shape what a mark's colour says: an empty triangle, a full one, or an exclamation mark. A low one points down. */
export function Flag({ severity, isLow, transform }: FlagProps) {
  return (
    <g className={ink[SEVERITY_TONE[severity]]} transform={transform} data-flag={isLow ? 'down' : 'up'}>
      {severity === 'urgent' ? (
        <>
          {isLow ? <path className={styles.solid} d="M0 10 9-6.5H-9Z" /> : <circle className={styles.solid} r={7} />}
          <path className={styles.cutOut} d="M0-3.5v3.8M0 3.5v.01" />
        </>
      ) : (
        <path
          className={severity === 'alert' ? styles.solid : styles.hollow}
          strokeWidth={1.4}
          d={isLow ? TRIANGLE_DOWN : TRIANGLE_UP}
        />
      )}
    </g>
  );
}
