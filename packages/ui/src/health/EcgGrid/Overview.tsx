import { useMemo, type PointerEvent } from 'react';
import { clamp, percent, pointerShare } from '../widget/geometry.ts';
import { WalkInput } from '../widget/WalkInput.tsx';
import { describeSample, type EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import { tracePath } from './trace-path.ts';
import type { EcgView } from './use-ecg-view.ts';

const WIDTH = 1000;

/** The whole record in one strip, with a frame around the part that is on the paper. */
export function Overview({ record, view, widthPx }: { record: EcgRecord; view: EcgView; widthPx: number }) {
  const { samples, paper } = record;
  const count = samples.length;
  const path = useMemo(
    () =>
      tracePath(samples, [0, samples.length], widthPx, {
        x: (index) => (index / samples.length) * WIDTH,
        y: (value) => clamp(paper.zeroRow - value * paper.boxesPerUnit, 0, paper.rows),
      }),
    [samples, paper, widthPx],
  );
  const middle = clamp(Math.round(view.from + view.length / 2), 0, count - 1);
  const [start, end] = [Math.max(0, view.from / count), Math.min(1, (view.from + view.length) / count)];
  const follow = (event: PointerEvent) => event.buttons === 1 && view.centreOn(pointerShare(event).x * count);
  return (
    <div className={styles.holder}>
      <WalkInput
        label="Прокрутка записи"
        index={middle}
        count={count}
        stride={view.length / 10}
        page={view.length}
        valueText={describeSample(middle, record)}
        onChange={view.centreOn}
      />
      <div className={styles.overview} onPointerDown={follow} onPointerMove={follow}>
        <svg
          className={styles.overviewCanvas}
          viewBox={`0 0 ${WIDTH} ${paper.rows}`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path className={styles.overviewTrace} d={path} />
        </svg>
        <div className={styles.viewFrame} style={{ left: percent(start), width: percent(end - start) }} />
      </div>
    </div>
  );
}
