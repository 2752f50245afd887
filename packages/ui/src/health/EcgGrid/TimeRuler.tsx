import { formatDuration } from '@medcabinet/domain';
import { axisLabel } from '../widget/drawing.css.ts';
import { percent } from '../widget/geometry.ts';
import * as styles from './EcgGrid.css.ts';
import type { EcgView } from './use-ecg-view.ts';

const LABEL_REM = 3;

export function TimeRuler({ view, sampleRate, widthRem }: { view: EcgView; sampleRate: number; widthRem: number }) {
  const [first, visible] = [view.from / sampleRate, view.length / sampleRate];
  const step = Math.ceil((visible * LABEL_REM) / widthRem);
  const seconds = Array.from(
    { length: Math.ceil(visible / step) + 2 },
    (_, index) => (Math.floor(first / step) + index) * step,
  );
  return (
    <svg className={styles.ruler} aria-hidden>
      {seconds
        .filter((second) => second >= 0 && Math.abs(view.shareOf(second * sampleRate) - 0.5) < 0.5 - 1 / widthRem)
        .map((second) => (
          <text
            key={second}
            className={axisLabel}
            x={percent(view.shareOf(second * sampleRate))}
            y="1.3em"
            textAnchor="middle"
          >
            {formatDuration(second)}
          </text>
        ))}
    </svg>
  );
}
