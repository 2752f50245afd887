import type { BookingDay, BookingStep, Service, Slot } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toBookingDay, toSlot } from './availability.ts';
import { availableDates, availableSlots, taskSchema } from './contract.ts';
import { toSteps } from './wire.ts';

type BookedService = Pick<Service, 'id' | 'medicalAreaId'>;

const filterBy = (service: BookedService) => ({ service_id: service.id, medical_area_id: service.medicalAreaId });

export async function loadBookingSteps(client: Client, serviceId: number): Promise<BookingStep[]> {
  // The specification leaves `is_paid` undefined. It is read as "this booking is paid for", which a new one is not.
  return toSteps((await client.call(taskSchema, { service_id: serviceId, version: 'v2', is_paid: false })).steps);
}

export async function loadBookingDays(client: Client, service: BookedService): Promise<BookingDay[]> {
  const { data } = await client.call(availableDates, filterBy(service));
  return data.map(toBookingDay);
}

export async function loadSlots(client: Client, service: BookedService, day: BookingDay): Promise<Slot[]> {
  const { data } = await client.call(availableSlots, { ...filterBy(service), consultation_date: day.key });
  return data.map((slot) => toSlot(slot, day));
}
