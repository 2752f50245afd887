import type { BookingDay, Service, Slot, Specialist, TimeSource } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { specialists, specialistsByDates, specialistSchedule } from '../specialists/contract.ts';
import { toListedSpecialist } from '../specialists/wire.ts';
import { toBookingDay, toSlot } from './availability.ts';
import { availableDates, availableSlots, videoDates, videoSchedule } from './contract.ts';

export interface TimesWanted {
  service: Pick<Service, 'id' | 'medicalAreaId' | 'lawAreaId'>;
  source?: TimeSource;
  topicIds?: number[];
}

const areaFilter = ({ service, topicIds }: TimesWanted) => ({
  medical_area_id: service.medicalAreaId,
  law_area_id: service.lawAreaId,
  'tag_ids[]': topicIds,
});

export async function loadBookingDays(client: Client, wanted: TimesWanted, doctorId?: number): Promise<BookingDay[]> {
  const input = { ...areaFilter(wanted), service_id: wanted.service.id, executor_id: doctorId };
  const { data } = await client.call(wanted.source === 'video' ? videoDates : availableDates, input);
  return data.map(toBookingDay);
}

export async function loadSlots(client: Client, wanted: TimesWanted, day: BookingDay): Promise<Slot[]> {
  const ofDay = { ...areaFilter(wanted), consultation_date: day.key };
  if (wanted.source === 'specialists') {
    const { data } = await client.call(specialists, { ...ofDay, sort_user_favorites: 1 });
    return data.flatMap(({ user_data: executor, user_slots: slots }) =>
      slots.map((slot) => toSlot({ ...slot, executor }, day, client.config)),
    );
  }
  const input = { ...ofDay, service_id: wanted.service.id };
  if (wanted.source === 'video') {
    const { data } = await client.call(videoSchedule, input);
    return data.map(({ id, name, enabled = true }) => ({
      ...toSlot({ id, timeStart: name, enabled }, day, client.config),
      isVideo: true,
    }));
  }
  return (await client.call(availableSlots, input)).data.map((slot) => toSlot(slot, day, client.config));
}

/** Each specialist once, with the first day on which she is free; the soonest first. */
export async function loadFirstFreeDays(
  client: Client,
  wanted: TimesWanted,
): Promise<{ specialist: Specialist; day: BookingDay }[]> {
  const { data } = await client.call(specialistsByDates, { ...areaFilter(wanted), service_id: wanted.service.id });
  const free = data
    .toSorted((a, b) => a.date - b.date)
    .flatMap(({ date, users }) =>
      users.map((user) => ({
        specialist: toListedSpecialist(user, client.config),
        day: toBookingDay({ date, enabled: true }),
      })),
    );
  return free.filter((each) => each === free.find(({ specialist }) => specialist.id === each.specialist.id));
}

/** The first free time of each of a specialist's nearest days. */
export async function loadFirstFreeTimes(client: Client, serviceId: number, specialistId: number): Promise<Slot[]> {
  const { data } = await client.call(specialistSchedule, { service_id: serviceId, executor_id: specialistId });
  return data.flatMap(({ date, slots }) => {
    const first = slots.find(({ enabled }) => enabled);
    return first ? toSlot(first, toBookingDay({ date, enabled: true }), client.config) : [];
  });
}
