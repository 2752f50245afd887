import { loadBookingDays, loadBookingSteps, loadSlots, pollInterval, type Client } from '@medcabinet/api';
import type { BookingDay, Service } from '@medcabinet/domain';
import { queryOptions } from '@tanstack/react-query';

export const AVAILABILITY_KEY = ['availability'];

export const stepsQuery = (client: Client, serviceId: number) =>
  queryOptions({ queryKey: ['bookingSteps', serviceId], queryFn: () => loadBookingSteps(client, serviceId) });

export const daysQuery = (client: Client, service: Pick<Service, 'id' | 'medicalAreaId'>) =>
  queryOptions({
    queryKey: [...AVAILABILITY_KEY, service.id],
    queryFn: () => loadBookingDays(client, service),
    refetchInterval: pollInterval,
  });

export const slotsQuery = (client: Client, service: Pick<Service, 'id' | 'medicalAreaId'>, day: BookingDay) =>
  queryOptions({
    queryKey: [...AVAILABILITY_KEY, service.id, day.key],
    queryFn: () => loadSlots(client, service, day),
    refetchInterval: pollInterval,
  });
