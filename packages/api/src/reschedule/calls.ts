import { createFailure, FailureError, type BookingDay, type Slot } from '@medcabinet/domain';
import { namingLostSlot, toBookingDay, toSlot } from '../booking/availability.ts';
import type { Client } from '../client/client.ts';
import { loadTask } from '../tasks/calls.ts';
import { canRescheduleTask, setDatetime, taskDates, taskSlots } from './contract.ts';

const TAKEN_BY_SOMEONE = 'Это время теперь занято, возможно, вашей записью. Посмотрите, есть ли подтверждение в чате.';

/** A "no" that comes with its reason is a refusal in those words. */
export async function mayReschedule(client: Client, id: number): Promise<boolean> {
  const { can_reschedule: isAllowed, reason } = await client.call(canRescheduleTask, { id });
  if (!isAllowed && reason) throw new FailureError(createFailure('refused', { message: reason }));
  return isAllowed;
}

export async function loadTaskDays(client: Client, id: number): Promise<BookingDay[]> {
  return (await client.call(taskDates, { id })).data.map(toBookingDay);
}

export async function loadTaskSlots(client: Client, id: number, day: BookingDay): Promise<Slot[]> {
  return (await client.call(taskSlots, { id, consultation_date: day.key })).data.map((slot) =>
    toSlot(slot, day, client.config),
  );
}

export async function setTaskTime(client: Client, id: number, slot: Slot): Promise<void> {
  try {
    await client.call(setDatetime, { id, slot_id: slot.id, consultation_date: slot.day.key });
  } catch (error) {
    throw namingLostSlot(error);
  }
}

/** Where tasks do not carry their time, a slot that is still free proves a "no", and a taken one proves nothing. */
export async function hasTaskTime(client: Client, id: number, slot: Slot): Promise<boolean> {
  const { startsAt, specialist } = await loadTask(client, id);
  if (startsAt !== undefined)
    return startsAt === slot.startsAt && (!slot.specialist || slot.specialist.id === specialist?.id);
  if (await client.supports('appointment-details')) return false;
  const slots = await loadTaskSlots(client, id, slot.day);
  if (slots.some((each) => each.id === slot.id && each.isEnabled)) return false;
  throw new FailureError(createFailure('timeout', { message: TAKEN_BY_SOMEONE }));
}
