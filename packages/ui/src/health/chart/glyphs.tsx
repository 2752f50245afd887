import type { Severity } from '@medcabinet/domain';
import { ink } from '../widget/drawing.css.ts';
import { SEVERITY_TONE } from '../widget/severity.ts';
import * as styles from './chart.css.ts';

export type PointShape = 'dot' | 'heart' | 'blob' | 'dotOutline';

/** Glyphs are drawn around the origin, ten units across. */
const UNITS = 10;
const HEART = 'M0 5.5C-8.5 0-6.5-5.5-3-5.5-1.6-5.5-.5-4.6 0-3.4.5-4.6 1.6-5.5 3-5.5 6.5-5.5 8.5 0 0 5.5Z';
const DROP = 'M0-7.5C2-4.5 5-2 5 1A5 5 0 0 1-5 1C-5-2-2-4.5 0-7.5Z';
const TRIANGLE = 'M0-4 4.5 4H-4.5Z';

export function PointGlyph({ shape, size }: { shape: PointShape; size: number }) {
  const transform = `scale(${(size / UNITS).toFixed(2)})`;
  if (shape === 'dot') return <circle className={styles.solid} r={5} transform={transform} />;
  if (shape === 'dotOutline') return <circle className={styles.hollow} r={4} strokeWidth={2} transform={transform} />;
  return <path className={styles.solid} d={shape === 'heart' ? HEART : DROP} transform={transform} />;
}

export type FlaggedSeverity = Exclude<Severity, 'normal'>;

/** Says in shape what a mark's colour says: an empty triangle, a full one, or an exclamation mark. */
export function Flag({ severity, transform }: { severity: FlaggedSeverity; transform?: string }) {
  return (
    <g className={ink[SEVERITY_TONE[severity]]} transform={transform}>
      {severity === 'urgent' ? (
        <>
          <circle className={styles.solid} r={7} />
          <path className={styles.cutOut} d="M0-3.5v3.8M0 3.5v.01" />
        </>
      ) : (
        <path className={severity === 'alert' ? styles.solid : styles.hollow} strokeWidth={1.4} d={TRIANGLE} />
      )}
    </g>
  );
}
