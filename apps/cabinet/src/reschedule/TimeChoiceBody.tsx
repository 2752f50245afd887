import { isInconclusive, type Failure } from '@medcabinet/domain';
import { Banner, type BannerProps } from '@medcabinet/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { AVAILABILITY_KEY } from '../booking/queries.ts';
import { TimePicker } from '../booking/TimePicker.tsx';
import { AppointmentCard } from './AppointmentCard.tsx';
import type { TimeChoiceProps } from './time-choice-props.ts';

function SlotTaken() {
  const queries = useQueryClient();
  useEffect(() => void queries.invalidateQueries({ queryKey: AVAILABILITY_KEY }), [queries]);
  return (
    <Banner tone="danger" title="Это время уже заняли">
      Выберите другое. Ваша запись пока не изменилась.
    </Banner>
  );
}

function Setback({ failure }: { failure: Failure | undefined }) {
  if (failure?.reason === 'slotTaken') return <SlotTaken />;
  if (!failure || !isInconclusive(failure)) return <FailureBanner failure={failure} />;
  return (
    <Banner tone="danger" title="Новое время не сохранилось">
      Мы проверили: запись осталась прежней. Можно подтвердить время ещё раз.
    </Banner>
  );
}

/** One banner whose words change, so that a screen reader announces each step. */
function progressOf(snapshot: TimeChoiceProps['snapshot']): BannerProps {
  if (snapshot.matches('saving')) return { tone: 'progress', children: 'Сохраняем новое время.' };
  if (snapshot.matches('lookingUp')) {
    return { tone: 'progress', children: 'Подтверждение не пришло. Проверяем, сохранилось ли новое время.' };
  }
  return {
    tone: 'warning',
    title: 'Мы не знаем, сохранилось ли новое время',
    children: snapshot.context.failure?.message,
  };
}

/** The screen of the time-choice machine, whichever flow has invoked it. */
export function TimeChoiceBody({ snapshot, send }: TimeChoiceProps) {
  const { appointment, day, slot, failure } = snapshot.context;

  if (snapshot.matches('choosing')) {
    return (
      <>
        <Setback failure={failure} />
        <TimePicker
          schedule={{ taskId: appointment.taskId }}
          day={day}
          slot={slot}
          send={send}
          emptyDayText="Доступных интервалов нет, выберите другую дату."
        />
      </>
    );
  }

  return (
    <>
      <Banner {...progressOf(snapshot)} />
      <AppointmentCard
        appointment={appointment}
        times={{ 'Прежнее время': appointment.startsAt, 'Новое время': slot?.startsAt }}
      />
    </>
  );
}
