import { dateInZone, MOSCOW_ZONE, type BookingDay, type Service, type Slot } from '@medcabinet/domain';
import { DayStrip, EmptyState, Skeleton, SlotPicker, useNow } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useClient } from '../app/client-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import { DaySlots } from './DaySlots.tsx';
import { daysQuery, slotsQuery } from './queries.ts';

/** The events of every machine that asks for a time. */
type TimeEvent = { type: 'CHOOSE_DAY'; day: BookingDay } | { type: 'CHOOSE_SLOT'; slot: Slot } | { type: 'SLOT_LOST' };

interface TimePickerProps {
  service: Pick<Service, 'id' | 'medicalAreaId'>;
  /** The first free day is shown until one is chosen. */
  day: BookingDay | undefined;
  slot: Slot | undefined;
  send: (event: TimeEvent) => void;
}

const slotsSkeleton = <SlotPicker slots={[]} value={null} onChange={() => {}} isLoading />;

const skeleton = (
  <>
    <Skeleton shape="block" />
    {slotsSkeleton}
  </>
);

function SlotsOfDay({ service, day, slot, send }: TimePickerProps & { day: BookingDay }) {
  const slots = useQuery(slotsQuery(useClient(), service, day));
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

function Days({ days, ...props }: TimePickerProps & { days: BookingDay[] }) {
  const today = dateInZone(useNow(), MOSCOW_ZONE);
  const day = props.day ?? days.find(({ isEnabled }) => isEnabled);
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

export function TimePicker(props: TimePickerProps) {
  return (
    <Loaded query={useQuery(daysQuery(useClient(), props.service))} skeleton={skeleton}>
      {(days) => <Days {...props} days={days} />}
    </Loaded>
  );
}
