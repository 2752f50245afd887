import { formatAppointment } from '@medcabinet/domain';
import type { RescheduleEvent, RescheduleSnapshot } from '@medcabinet/flows';
import { Banner, EmergencyNotice, ErrorState, Loader, Page, useTimeZone } from '@medcabinet/ui';
import { useSelector } from '@xstate/react';
import { AppointmentCard } from './AppointmentCard.tsx';
import { RescheduleEnd } from './RescheduleEnd.tsx';
import { useTimeChoiceFooter } from './time-choice-footer.tsx';
import type { TimeChoiceFrameProps } from './time-choice-props.ts';
import { TimeChoiceBody } from './TimeChoiceBody.tsx';

interface RescheduleProps {
  snapshot: RescheduleSnapshot;
  send: (event: RescheduleEvent) => void;
}

export const RESCHEDULE_TITLE = 'Перенос консультации';

function TimePage({ actor, send }: TimeChoiceFrameProps) {
  const snapshot = useSelector(actor, (current) => current);
  const timeZone = useTimeZone();
  const footer = useTimeChoiceFooter({ snapshot, send });
  const { appointment, failure } = snapshot.context;
  const back = snapshot.can({ type: 'CLOSE' }) ? { onPress: () => send({ type: 'CLOSE' }) } : undefined;
  const booked =
    appointment.startsAt === undefined
      ? undefined
      : `Вы записаны на ${formatAppointment(appointment.startsAt, timeZone)}`;

  return (
    <Page title={RESCHEDULE_TITLE} width="narrow" back={back} footer={footer}>
      {snapshot.matches('choosing') && !failure && (
        <Banner tone="neutral" title={booked}>
          Запись остаётся за вами, пока вы не подтвердите новое время.
        </Banner>
      )}
      <EmergencyNotice />
      <TimeChoiceBody snapshot={snapshot} send={send} />
    </Page>
  );
}

export function RescheduleScreen({ snapshot, send }: RescheduleProps) {
  const { appointment, failure } = snapshot.context;
  const { timeChoice } = snapshot.children;
  if (snapshot.status === 'done') return <RescheduleEnd snapshot={snapshot} />;
  if (timeChoice) return <TimePage actor={timeChoice} send={send} />;

  return (
    <Page title={RESCHEDULE_TITLE} width="narrow" back={{ onPress: () => send({ type: 'CLOSE' }) }}>
      <AppointmentCard appointment={appointment} times={{ Время: appointment.startsAt }} />
      {failure ? (
        <ErrorState
          message="Не удалось узнать, можно ли перенести"
          detail={failure.message}
          onRetry={() => send({ type: 'RETRY' })}
        />
      ) : (
        <Loader label="Проверяем, можно ли перенести" />
      )}
    </Page>
  );
}
