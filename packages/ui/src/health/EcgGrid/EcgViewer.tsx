import { NBSP } from '@medcabinet/domain';
import { Ruler, X, ZoomIn, ZoomOut } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../actions/Button/Button.tsx';
import { Stack } from '../../layout/Stack/Stack.tsx';
import { clamp, percent } from '../widget/geometry.ts';
import { StepButtons } from '../widget/StepButtons.tsx';
import { useWidth } from '../widget/use-width.ts';
import { WalkInput } from '../widget/WalkInput.tsx';
import { Calipers, type Legs } from './Calipers.tsx';
import { describeSample, describeSpan, type EcgRecord } from './ecg-record.ts';
import * as styles from './EcgGrid.css.ts';
import { EcgSheet } from './EcgSheet.tsx';
import { Overview } from './Overview.tsx';
import { TimeRuler } from './TimeRuler.tsx';
import { useEcgView, type EcgView } from './use-ecg-view.ts';
import { usePaperGestures } from './use-paper-gestures.ts';

function Cursor({ record: { samples, paper }, view, sample }: { record: EcgRecord; view: EcgView; sample: number }) {
  const row = paper.zeroRow - (samples[sample] ?? NaN) * paper.boxesPerUnit;
  return (
    <div className={styles.cursor} style={{ left: percent(view.shareOf(sample)) }}>
      {Number.isFinite(row) && <span className={styles.cursorDot} style={{ top: percent(row / paper.rows) }} />}
    </div>
  );
}

export function EcgViewer({ record }: { record: EcgRecord }) {
  const { samples, paper } = record;
  const [widthRef, width] = useWidth();
  const view = useEcgView(record, width.px);
  const [cursor, setCursor] = useState<number>();
  const [legs, setLegs] = useState<Legs>();
  // The legs open at arbitrary places, whose distance says nothing about the heart.
  const [hasMovedLeg, setHasMovedLeg] = useState(false);
  const sampleAt = (share: number) => clamp(Math.round(view.from + share * view.length), 0, samples.length - 1);
  // After a pan the keyboard carries on from what is on screen.
  const walked = cursor !== undefined && Math.abs(view.shareOf(cursor) - 0.5) <= 0.5 ? cursor : sampleAt(0.05);

  function moveLegs(next: Legs) {
    if (next.some((sample, side) => sample !== legs?.[side])) setHasMovedLeg(true);
    setLegs(next);
  }
  function tap(share: number) {
    const sample = sampleAt(share);
    if (!legs) setCursor(sample);
    else moveLegs(Math.abs(sample - legs[0]) < Math.abs(sample - legs[1]) ? [sample, legs[1]] : [legs[0], sample]);
  }
  function walkTo(sample: number) {
    setCursor(sample);
    view.reveal(sample);
  }
  function toggleCalipers() {
    setCursor(undefined);
    setHasMovedLeg(false);
    setLegs(legs ? undefined : [sampleAt(0.35), sampleAt(0.65)]);
  }
  const gestures = usePaperGestures((px) => view.panBy(px * view.samplesPerPixel), tap);
  const canPan = view.from > 0 || Math.ceil(view.from + view.length) < samples.length - 1;
  const [measure, ...details] = legs
    ? describeSpan(legs, record, hasMovedLeg)
    : cursor === undefined
      ? []
      : [describeSample(cursor, record)];

  return (
    <Stack gap={3}>
      <div ref={widthRef} className={styles.holder}>
        <WalkInput
          label="Точка на ЭКГ"
          index={walked}
          count={samples.length}
          stride={paper.samplesPerBox}
          page={view.length}
          valueText={describeSample(walked, record)}
          onChange={walkTo}
          onFocus={() => setCursor(walked)}
        />
        <div className={styles.paper} data-paper {...gestures}>
          <EcgSheet record={record} left={view.from / paper.samplesPerBox} columns={view.columns} detail={width.px} />
          {cursor !== undefined && <Cursor record={record} view={view} sample={cursor} />}
          {legs && <Calipers record={record} view={view} legs={legs} onChange={moveLegs} />}
        </div>
        {paper.scale && <TimeRuler view={view} sampleRate={paper.scale.sampleRate} widthRem={width.rem} />}
      </div>
      {canPan && <Overview record={record} view={view} widthPx={width.px} />}
      <div className={styles.tools}>
        <p className={styles.readout} aria-live={legs ? 'polite' : 'off'}>
          {measure ? (
            <span className={styles.measure}>{measure}</span>
          ) : (
            `Нажмите на ленту, чтобы увидеть значение.${canPan ? ' Тяните её, чтобы листать.' : ''}`
          )}
          {details.map((detail) => `${NBSP}· ${detail}`)}
        </p>
        <StepButtons
          labels={['Уменьшить', 'Увеличить']}
          icons={[ZoomOut, ZoomIn]}
          hasBack={view.canZoomOut}
          hasForward={view.canZoomIn}
          onStep={view.zoomBy}
        >
          {`${view.zoom * 100}${NBSP}%`}
        </StepButtons>
        <Button variant="secondary" size="compact" icon={legs ? X : Ruler} onPress={toggleCalipers}>
          {legs ? 'Убрать линейку' : 'Линейка'}
        </Button>
      </div>
    </Stack>
  );
}
