import { adultNormNote, bmiBand, formatNumber, isMeasured, type Patient } from '@medcabinet/domain';
import { Gauge } from 'lucide-react';
import { StatusChip } from '../../display/StatusChip/StatusChip.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { Amounts } from '../widget/Amounts.tsx';
import { AssessmentChip } from '../widget/AssessmentChip.tsx';
import { WidgetFrame, type WidgetProps } from '../widget/WidgetFrame.tsx';
import { BmiDial } from './BmiDial.tsx';
import * as styles from './BmiGauge.css.ts';
import { BmiTable } from './BmiTable.tsx';

export interface BmiGaugeProps extends WidgetProps {
  /** The server's value, or `bmiOf(weightKg, heightCm)`. The needle stops at 16 and 40; the number never does. */
  bmi: number | undefined;
  /** A child or a pregnant woman sees the number with no category. */
  patient: Patient;
}

function noteFor({ bmi, patient }: BmiGaugeProps): string | undefined {
  if (!isMeasured(bmi)) return 'Укажите рост и вес, чтобы рассчитать индекс.';
  return patient.isPregnant
    ? 'При беременности категории ИМТ не применяют: прибавку веса оценивает врач.'
    : adultNormNote(patient);
}

export function BmiGauge({ bmi, patient, headingLevel }: BmiGaugeProps) {
  const value = isMeasured(bmi) ? bmi : NaN;
  const band = bmiBand(bmi, patient);
  const note = noteFor({ bmi, patient });
  const verdict = isMeasured(bmi)
    ? [formatNumber(bmi, 1), band?.label.toLowerCase()].filter(Boolean).join(', ')
    : 'Нет данных';
  return (
    <WidgetFrame
      title="Индекс массы тела"
      summary={`${verdict}.`}
      picture={{ name: 'Шкала', icon: Gauge }}
      headingLevel={headingLevel}
    >
      {(view) => (
        <>
          {view === 'table' ? (
            <>
              <Amounts amounts={[{ value, unit: 'кг/м²', fractionDigits: 1 }]} />
              <BmiTable bmi={bmi} patient={patient} />
            </>
          ) : (
            <div className={styles.gauge}>
              <BmiDial bmi={value} band={band} />
              {band && <AssessmentChip assessment={band} />}
              {!isMeasured(bmi) && <StatusChip>Нет данных</StatusChip>}
            </div>
          )}
          {note && (
            <Text size="small" tone="muted" align={view === 'picture' ? 'center' : 'start'}>
              {note}
            </Text>
          )}
        </>
      )}
    </WidgetFrame>
  );
}
