import { ChevronsLeftRight } from 'lucide-react';
import { useRef } from 'react';
import { useMove } from 'react-aria';
import { Icon } from '../../foundations/Icon/Icon.tsx';
import { clamp, percent } from '../widget/geometry.ts';
import { WalkInput } from '../widget/WalkInput.tsx';
import { describeSample, type EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import type { EcgView } from './use-ecg-view.ts';

export type Legs = readonly [start: number, end: number];

interface Paper {
  record: EcgRecord;
  view: EcgView;
}

interface LegProps extends Paper {
  side: 'start' | 'end';
  sample: number;
  onChange: (sample: number) => void;
}

function Leg({ record, view, side, sample, onChange }: LegProps) {
  // Fractional, or a slow drag at a high zoom would round back to where it started.
  const dragged = useRef(sample);
  const count = record.samples.length;
  const { moveProps } = useMove({
    onMoveStart: () => (dragged.current = sample),
    onMove: ({ deltaX }) => {
      dragged.current += deltaX * view.samplesPerPixel;
      onChange(clamp(Math.round(dragged.current), 0, count - 1));
    },
  });
  function walkTo(next: number) {
    onChange(next);
    view.reveal(next);
  }
  return (
    <div
      className={styles.legs[side]}
      style={{ left: percent(view.shareOf(sample)) }}
      onPointerDown={moveProps.onPointerDown}
    >
      <WalkInput
        label={side === 'start' ? 'Начало интервала' : 'Конец интервала'}
        index={sample}
        count={count}
        stride={record.paper.samplesPerBox}
        page={view.length}
        valueText={describeSample(sample, record)}
        onChange={walkTo}
        onFocus={() => view.reveal(sample)}
      />
      <span className={styles.grip}>
        <Icon glyph={ChevronsLeftRight} size="small" />
      </span>
    </div>
  );
}

export function Calipers({
  legs: [start, end],
  onChange,
  ...paper
}: Paper & { legs: Legs; onChange: (legs: Legs) => void }) {
  const left = paper.view.shareOf(Math.min(start, end));
  return (
    <>
      <div
        className={styles.span}
        style={{ left: percent(left), width: percent(Math.abs(end - start) / paper.view.length) }}
      />
      <Leg {...paper} side="start" sample={start} onChange={(sample) => onChange([sample, end])} />
      <Leg {...paper} side="end" sample={end} onChange={(sample) => onChange([start, sample])} />
    </>
  );
}
