import { formatAppointment, type Service } from '@medcabinet/domain';
import { Button, Text, useTimeZone } from '@medcabinet/ui';
import { useState } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { TimePicker } from './TimePicker.tsx';

const reminder = (
  <Text as="span" tone="danger">
    Сначала выберите время
  </Text>
);

export function TimeStep({ snapshot, send, service }: BookingProps & { service: Service }) {
  const { day, slot, failure } = snapshot.context;
  const timeZone = useTimeZone();
  const [wasPressedEarly, setWasPressedEarly] = useState(false);

  const hint = wasPressedEarly ? reminder : 'Время не выбрано';
  const footer = {
    summary: slot ? formatAppointment(slot.startsAt, timeZone) : hint,
    action: (
      <Button isBlocked={!slot} onPress={() => (slot ? send({ type: 'NEXT' }) : setWasPressedEarly(true))}>
        Подтвердить
      </Button>
    ),
  };

  return (
    <BookingPage snapshot={snapshot} send={send} title="Выберите день и время" footer={footer}>
      <FailureBanner failure={failure} />
      <TimePicker service={service} day={day} slot={slot} send={send} />
    </BookingPage>
  );
}
