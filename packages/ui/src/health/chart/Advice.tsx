import { dateInZone, daysBetween, NBSP, PAST_DANGER_ADVICE, type PlainDate } from '@medcabinet/domain';
import { Banner } from '../../display/Banner/Banner.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import { EmergencyNotice } from '../../patterns/EmergencyNotice/EmergencyNotice.tsx';
import { formatMoment, formatValue, type Quantity } from './chart-wording.ts';
import { isDoubtful, type Reading } from './readings.ts';

interface AdviceProps {
  readings: readonly Reading[];
  quantity: Quantity;
  today: PlainDate;
}

/** For the period's last urgent reading, or else for its latest one: a calmer reading does not undo an urgent one, nor a doubtful reading a believable one. */
export function Advice({ readings, quantity, today }: AdviceProps) {
  const timeZone = useTimeZone();
  const urgent = readings.findLast(({ assessment }) => assessment?.severity === 'urgent');
  const reading =
    urgent ??
    [readings.findLast((each) => !isDoubtful(each)), readings.at(-1)].find((each) => each?.assessment?.advice);
  if (!reading?.assessment?.advice) return null;
  const isRecent = daysBetween(dateInZone(reading.at, timeZone), today) <= 1;
  if (!isRecent && !urgent) return null;
  const title = `${formatValue(reading, quantity)}${NBSP}${quantity.unit}${NBSP}— ${formatMoment(reading, today, timeZone)}`;
  return (
    <>
      <Banner tone={urgent && isRecent ? 'danger' : 'warning'} title={title}>
        {isRecent ? reading.assessment.advice : PAST_DANGER_ADVICE}
      </Banner>
      {urgent && <EmergencyNotice />}
    </>
  );
}
