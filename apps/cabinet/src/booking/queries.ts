import {
  loadBookingDays,
  loadBookingSteps,
  loadFirstFreeDays,
  loadFirstFreeTimes,
  loadSlots,
  loadTaskDays,
  loadTaskSlots,
  pollInterval,
  type Client,
  type TimesWanted,
} from '@medcabinet/api';
import type { BookingDay } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';

export const AVAILABILITY_KEY = ['availability'];

export const stepsQuery = (client: Client, serviceId: number) =>
  queryOptions({ queryKey: ['bookingSteps', serviceId], queryFn: () => loadBookingSteps(client, serviceId) });

/** Whose free times to list: those of a service that is being booked, or those that an existing task may move to. */
export type Schedule = TimesWanted | { taskId: number };

const keyOf = (schedule: Schedule) => [...AVAILABILITY_KEY, schedule];

export const daysQuery = (client: Client, schedule: Schedule, doctorId?: number) =>
  queryOptions({
    queryKey: [...keyOf(schedule), { doctorId }],
    queryFn: () =>
      'taskId' in schedule ? loadTaskDays(client, schedule.taskId) : loadBookingDays(client, schedule, doctorId),
    refetchInterval: pollInterval,
  });

export const slotsQuery = (client: Client, schedule: Schedule, day: BookingDay) =>
  queryOptions({
    queryKey: [...keyOf(schedule), day.key],
    queryFn: () =>
      'taskId' in schedule ? loadTaskSlots(client, schedule.taskId, day) : loadSlots(client, schedule, day),
    refetchInterval: pollInterval,
  });

export const firstFreeDaysQuery = (client: Client, wanted: TimesWanted) =>
  queryOptions({ queryKey: [...keyOf(wanted), 'firstFreeDays'], queryFn: () => loadFirstFreeDays(client, wanted) });

export const firstFreeTimesQuery = (client: Client, serviceId: number, specialistId: number) =>
  queryOptions({
    queryKey: [...AVAILABILITY_KEY, 'firstFreeTimes', serviceId, specialistId],
    queryFn: () => loadFirstFreeTimes(client, serviceId, specialistId),
  });
