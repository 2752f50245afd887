import { dateInZone, formatAppointment, MOSCOW_ZONE, type BookingDay, type Service } from '@medcabinet/domain';
import { Button, DayStrip, EmptyState, Skeleton, SlotPicker, Text, useNow, useTimeZone } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { FailureBanner } from '../app/FailureBanner.tsx';
import { Loaded } from '../shell/Loaded.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import { BookingPage, type BookingProps } from './BookingPage.tsx';
import { DaySlots } from './DaySlots.tsx';
import { daysQuery, slotsQuery } from './queries.ts';

type TimeProps = BookingProps & { service: Service };

const slotsSkeleton = <SlotPicker slots={[]} value={null} onChange={() => {}} isLoading />;

const skeleton = (
  <>
    <Skeleton shape="block" />
    {slotsSkeleton}
  </>
);

function SlotsOfDay({ snapshot, send, service, day }: TimeProps & { day: BookingDay }) {
  const slots = useQuery(slotsQuery(useClient(), service, day));
  const { slot } = snapshot.context;
  const isLost = slot && slots.data?.some(({ id, isEnabled }) => id === slot.id && isEnabled) === false;
  useEffect(() => {
    if (isLost) send({ type: 'SLOT_LOST' });
  }, [isLost, send]);

  return (
    <Loaded query={slots} skeleton={slotsSkeleton}>
      {(list) => (
        <DaySlots slots={list} value={slot} onChange={(chosen) => send({ type: 'CHOOSE_SLOT', slot: chosen })} />
      )}
    </Loaded>
  );
}

function Days({ days, ...props }: TimeProps & { days: BookingDay[] }) {
  const today = dateInZone(useNow(), MOSCOW_ZONE);
  const day = props.snapshot.context.day ?? days.find(({ isEnabled }) => isEnabled);
  if (!day) {
    return (
      <EmptyState drawing="calendar" title="Нет доступных дат" action={<SupportLine />}>
        В ближайшее время нет врачей, оказывающих консультации.
      </EmptyState>
    );
  }
  const choose = (date: string) =>
    days.filter((each) => each.date === date).forEach((chosen) => props.send({ type: 'CHOOSE_DAY', day: chosen }));
  return (
    <>
      <DayStrip days={days} value={day.date} today={today} onChange={choose} />
      <SlotsOfDay {...props} day={day} />
    </>
  );
}

export function TimeStep(props: TimeProps) {
  const { snapshot, send, service } = props;
  const { slot, failure } = snapshot.context;
  const days = useQuery(daysQuery(useClient(), service));
  const timeZone = useTimeZone();
  const [wasPressedEarly, setWasPressedEarly] = useState(false);

  const hint = wasPressedEarly ? (
    <Text as="span" tone="danger">
      Сначала выберите время
    </Text>
  ) : (
    'Время не выбрано'
  );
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
      <Loaded query={days} skeleton={skeleton}>
        {(list) => <Days {...props} days={list} />}
      </Loaded>
    </BookingPage>
  );
}
