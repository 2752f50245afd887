import {
  dateInZone,
  formatDayMonth,
  formatMoscowOffset,
  MOSCOW_ZONE,
  type BookingDay,
  type Slot,
  type Specialist,
} from '@medcabinet/domain';
import { Button, DayStrip, EmptyState, Skeleton, SlotPicker, useNow, useTimeZone } from '@medcabinet/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useClient } from '../app/client-context.ts';
import { Loaded } from '../shell/Loaded.tsx';
import { SupportLine } from '../support/SupportLine.tsx';
import { DaySlots } from './DaySlots.tsx';
import { FreeOnOtherDays } from './FreeOnOtherDays.tsx';
import { daysQuery, slotsQuery, type Schedule } from './queries.ts';
import { SoonestTime } from './SoonestTime.tsx';
import { specialistWords } from './specialist-words.ts';

/** The events of every machine that asks for a time. */
type TimeEvent = { type: 'CHOOSE_DAY'; day: BookingDay } | { type: 'CHOOSE_SLOT'; slot: Slot } | { type: 'SLOT_LOST' };

interface TimePickerProps {
  schedule: Schedule;
  /** The first free day is shown until one is chosen. */
  day: BookingDay | undefined;
  slot: Slot | undefined;
  send: (event: TimeEvent) => void;
  /** Replaces the usual words about a day with no free time. */
  emptyDayText?: string;
  offersSoonest?: boolean;
  /** Leaves only this doctor's times. */
  doctor?: Specialist;
  /** Stands beside each doctor's name. */
  doctorAction?: (specialist: Specialist) => ReactNode;
}

const wordsFor = (schedule: Schedule) => specialistWords('service' in schedule ? schedule.service : undefined);

const offeredBy = (doctor: Specialist | undefined, slots: Slot[]) =>
  doctor ? slots.filter(({ specialist }) => specialist?.id === doctor.id) : slots;

const slotsSkeleton = <SlotPicker slots={[]} value={null} onChange={() => {}} isLoading />;

const skeleton = (
  <>
    <Skeleton shape="block" />
    {slotsSkeleton}
  </>
);

type DayProps = TimePickerProps & { day: BookingDay; days: BookingDay[] };

function NoSlots({ schedule, day, days, doctor, emptyDayText, send }: DayProps) {
  const next = days.find(({ date, isEnabled }) => isEnabled && date > day.date);
  const toNextDay = next && (
    <Button variant="secondary" onPress={() => send({ type: 'CHOOSE_DAY', day: next })}>
      Посмотреть {formatDayMonth(next.date)}
    </Button>
  );
  return (
    <EmptyState
      drawing="calendar"
      title={emptyDayText ?? 'Нет доступных слотов в этот день'}
      action={toNextDay ?? <SupportLine />}
    >
      {!emptyDayText && (doctor ? wordsFor(schedule).otherDayOrOne : 'Выберите другую дату.')}
    </EmptyState>
  );
}

function SlotsOfDay(props: DayProps) {
  const { schedule, day, slot, send, doctor, doctorAction } = props;
  const slots = useQuery(slotsQuery(useClient(), schedule, day));
  const isLost = slot && slots.data?.some(({ id, isEnabled }) => id === slot.id && isEnabled) === false;
  useEffect(() => {
    if (isLost) send({ type: 'SLOT_LOST' });
  }, [isLost, send]);

  const choose = (chosen: Slot) => send({ type: 'CHOOSE_SLOT', slot: chosen });
  return (
    <Loaded query={slots} skeleton={slotsSkeleton} failureTitle="Не удалось получить доступные интервалы">
      {(all) => {
        const offered = offeredBy(doctor, all);
        if (!offered.some(({ isEnabled }) => isEnabled)) return <NoSlots {...props} />;
        const namesDoctors = !doctor && all.every(({ specialist }) => specialist);
        return (
          <>
            <DaySlots slots={offered} value={slot} onChange={choose} doctorAction={doctorAction} />
            {namesDoctors && 'service' in schedule && (
              <FreeOnOtherDays
                wanted={schedule}
                day={day}
                slotsOfDay={all}
                onChoose={(chosen) => send({ type: 'CHOOSE_DAY', day: chosen })}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Soonest({ schedule, day, doctor, slot, send }: TimePickerProps & { day: BookingDay }) {
  const { data: slots = [], isPending } = useQuery(slotsQuery(useClient(), schedule, day));
  // Holds the place, or the days would move from under a finger.
  if (isPending) return <Skeleton shape="block" />;
  const choose = (soonest: Slot) => send({ type: 'CHOOSE_SLOT', slot: soonest });
  return <SoonestTime slots={offeredBy(doctor, slots)} chosen={slot} onChoose={choose} />;
}

function NoDays({ schedule, doctor }: TimePickerProps) {
  const { oneIsAway, allAreAway } = wordsFor(schedule);
  return (
    <EmptyState drawing="calendar" title="Нет доступных дат" action={<SupportLine />}>
      {doctor ? oneIsAway : allAreAway}.
    </EmptyState>
  );
}

function Days({ days, ...props }: TimePickerProps & { days: BookingDay[] }) {
  const now = useNow();
  const today = dateInZone(now, MOSCOW_ZONE);
  const isInMoscowTime = formatMoscowOffset(now, useTimeZone()) === 'МСК';
  const firstFree = days.find(({ isEnabled }) => isEnabled);
  // The chosen day can leave the list, as today does at midnight.
  const day = days.find(({ date }) => date === props.day?.date) ?? firstFree;
  if (!day || (!firstFree && !props.slot)) return <NoDays {...props} />;
  const choose = (date: string) =>
    days.filter((each) => each.date === date).forEach((chosen) => props.send({ type: 'CHOOSE_DAY', day: chosen }));
  return (
    <>
      {props.offersSoonest && firstFree && <Soonest {...props} day={firstFree} />}
      <DayStrip
        days={days}
        value={day.date}
        today={today}
        onChange={choose}
        note={isInMoscowTime ? undefined : 'Дни по Москве'}
      />
      <SlotsOfDay {...props} day={day} days={days} />
    </>
  );
}

export function TimePicker(props: TimePickerProps) {
  // The list stays while one doctor's days load, and with it the button to which her dialog returns the focus.
  const query = useQuery({
    ...daysQuery(useClient(), props.schedule, props.doctor?.id),
    placeholderData: keepPreviousData,
  });
  return (
    <Loaded query={query} skeleton={skeleton} failureTitle="Не удалось получить доступные даты">
      {(days) => <Days {...props} days={days} />}
    </Loaded>
  );
}
