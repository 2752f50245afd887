import {
  capitalize,
  dateInZone,
  formatAppointment,
  formatMoscowOffset,
  formatRelativeDay,
  formatWeekday,
  MOSCOW_ZONE,
  NBSP,
  timeInZone,
  type Instant,
} from '@medcabinet/domain';
import { useId } from 'react';
import { ButtonLink } from '../../actions/ButtonLink/ButtonLink.tsx';
import { Person, type PersonProps } from '../../display/Person/Person.tsx';
import { Text } from '../../foundations/Text/Text.tsx';
import { useTimeZone } from '../../foundations/UiProvider/time-zone.ts';
import * as styles from './NextAppointment.css.ts';

export interface NextAppointmentProps {
  startsAt: Instant;
  now: Instant;
  /** The doctor, or the service while no doctor is named. */
  doctor: Pick<PersonProps, 'name' | 'detail'>;
  /** Whose appointment it is, when not the reader's own. */
  patient?: string;
  href: string;
}

/** When the nearest consultation is and with whom, in the reader's own time first. */
export function NextAppointment({ startsAt, now, doctor, patient, href }: NextAppointmentProps) {
  const headingId = useId();
  const timeZone = useTimeZone();
  const date = dateInZone(startsAt, timeZone);
  const hasBegun = startsAt <= now;
  const isMoscowTime = formatMoscowOffset(startsAt, timeZone) === 'МСК';
  const clock = isMoscowTime
    ? 'по московскому времени'
    : `по вашему времени (${formatAppointment(startsAt, MOSCOW_ZONE)})`;
  return (
    <section className={styles.card} aria-labelledby={headingId}>
      <div className={styles.when}>
        <h2 id={headingId} className={styles.heading}>
          {hasBegun ? 'Время консультации наступило' : 'Ближайшая консультация'}
        </h2>
        <p className={styles.time}>
          {`${capitalize(formatRelativeDay(date, dateInZone(now, timeZone)))} в${NBSP}${timeInZone(startsAt, timeZone)}`}
        </p>
        <Text size="small" tone="muted">
          {`${capitalize(formatWeekday(date))}, ${clock}`}
        </Text>
      </div>
      <div className={styles.who}>
        <Person {...doctor} />
        {patient && <Text size="small">Пациент: {patient}</Text>}
      </div>
      <div className={styles.action}>
        <ButtonLink href={href} variant={hasBegun ? 'primary' : 'secondary'} size="compact">
          Открыть консультацию
        </ButtonLink>
      </div>
    </section>
  );
}
