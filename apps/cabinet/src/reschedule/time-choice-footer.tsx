import { formatAppointment } from '@medcabinet/domain';
import { Button, Text, useTimeZone } from '@medcabinet/ui';
import { useState } from 'react';
import type { TimeChoiceProps } from './time-choice-props.ts';

/** What stays in view under the picker: the new time with the old one, and the button that moves on. */
export function useTimeChoiceFooter({ snapshot, send }: TimeChoiceProps) {
  const { appointment, slot } = snapshot.context;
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
    <Text tone={wasPressedEarly ? 'danger' : 'muted'}>{hint}</Text>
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
