import { formatAppointment, type BookingDay } from '@medcabinet/domain';
import type { Appointment } from '@medcabinet/flows';
import { Button, Text, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { slotsQuery } from '../booking/queries.ts';
import type { TimeChoiceProps } from './time-choice-props.ts';

function DayHint({ service, day, usual }: { service: Appointment['service']; day: BookingDay; usual: string }) {
  const slots = useQuery(slotsQuery(useClient(), service, day)).data;
  return slots?.every(({ isEnabled }) => !isEnabled) ? 'Доступных интервалов нет, выберите другую дату.' : usual;
}

/** What stays in view under the picker: the new time with the old one, and the button that moves on. */
export function useTimeChoiceFooter({ snapshot, send }: TimeChoiceProps) {
  const { appointment, day, slot } = snapshot.context;
  const timeZone = useTimeZone();
  const [wasPressedEarly, setWasPressedEarly] = useState(false);

  if (!snapshot.matches('choosing')) {
    const isSaving = snapshot.matches('saving');
    const action = (
      <Button isPending={!snapshot.matches('unconfirmed')} onPress={() => send({ type: 'LOOK_AGAIN' })}>
        {isSaving ? 'Подтвердить' : 'Проверить ещё раз'}
      </Button>
    );
    return { action };
  }

  const hint = wasPressedEarly ? 'Сначала выберите время' : 'Время не выбрано';
  const summary = slot ? (
    <>
      <Text tone="default" weight="strong">
        {formatAppointment(slot.startsAt, timeZone)}
      </Text>
      {appointment.startsAt !== undefined && (
        <Text size="small" tone="muted">
          вместо {formatAppointment(appointment.startsAt, timeZone)}
        </Text>
      )}
    </>
  ) : (
    <Text tone={wasPressedEarly ? 'danger' : 'muted'}>
      {day ? <DayHint service={appointment.service} day={day} usual={hint} /> : hint}
    </Text>
  );

  function confirm() {
    setWasPressedEarly(!slot);
    send({ type: 'CONFIRM_TIME' });
  }

  const action = (
    <Button isBlocked={!slot} onPress={confirm}>
      Подтвердить
    </Button>
  );
  return { summary, action };
}
