import { ecgPaperFor, extentOf, type EcgCalibration, type EcgSpeed } from '@medcabinet/domain';
import { Activity } from 'lucide-react';
import { useMemo, useState } from 'react';
import { SegmentedControl } from '../../display/SegmentedControl/SegmentedControl.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { screenOnly } from '../widget/WidgetFrame.css.ts';
import { WidgetFrame, type WidgetProps } from '../widget/WidgetFrame.tsx';
import { formatLength, formatLevel, formatScale, hasLostSignal, type EcgSamples } from './ecg-record.ts';
import { EcgPrintout } from './EcgPrintout.tsx';
import { EcgTable } from './EcgTable.tsx';
import { EcgViewer } from './EcgViewer.tsx';

export interface EcgGridProps extends WidgetProps {
  /** One lead, evenly sampled. NaN is a lost signal and breaks the line. Give another record another `key`. */
  samples: EcgSamples;
  /** Only where both the rate and the unit are known. Without it no speed, gain, seconds or volts are shown. */
  calibration?: EcgCalibration;
  /** Say whose record it is and when it was taken: the title is printed too. */
  title?: string;
}

const SPEEDS = [
  { value: '25', label: '25\u00a0мм/с' },
  { value: '50', label: '50\u00a0мм/с' },
] as const;

export function EcgGrid({ samples, calibration, title = 'ЭКГ', headingLevel }: EcgGridProps) {
  const [speed, setSpeed] = useState<EcgSpeed>(25);
  const extent = useMemo(() => extentOf(samples), [samples]);
  const hasGaps = useMemo(() => hasLostSignal(samples), [samples]);
  const record = useMemo(
    () => extent && { samples, paper: ecgPaperFor(samples.length, extent, calibration, speed) },
    [samples, extent, calibration, speed],
  );
  const facts =
    record &&
    [
      formatScale(record.paper),
      formatLength(record),
      hasGaps && 'местами сигнал пропадал',
      record.paper.isClipped && 'часть сигнала выходит за край ленты',
    ].filter(Boolean);
  const levels = record && extent?.map((value) => formatLevel(value, record.paper));
  return (
    <WidgetFrame
      title={title}
      summary={facts && levels ? `${facts.join(', ')}. Сигнал от ${levels.join(' до ')}.` : 'Нет данных.'}
      picture={{ name: 'Лента', icon: Activity }}
      headingLevel={headingLevel}
      controls={
        record?.paper.scale && (
          <SegmentedControl
            label="Скорость ленты"
            options={SPEEDS}
            value={`${speed}`}
            onChange={(next) => setSpeed(next === '50' ? 50 : 25)}
          />
        )
      }
    >
      {(view) => (
        <>
          <Text size="small" tone="muted">
            {facts?.join(' · ') ?? 'Нет данных'}
          </Text>
          {record && (
            <>
              <div className={screenOnly}>
                {view === 'picture' ? <EcgViewer record={record} /> : <EcgTable record={record} />}
              </div>
              <EcgPrintout record={record} />
            </>
          )}
        </>
      )}
    </WidgetFrame>
  );
}
