import type { InputOf, operations } from '@medcabinet/api/contract';
import { fieldMessages, instantInZone, MOSCOW_ZONE, utcDateOf, type BookingStep } from '@medcabinet/domain';
import { invalid } from '../calls/refusal.ts';
import type { Transaction } from '../events/transact.ts';
import type { BookableService } from './bookable-service.ts';
import { pickSlot, slotTaken, upcomingSlots, type Slot } from './slots.ts';

type Booking = InputOf<typeof operations.createTask>;

export const asksForVideoTime = (steps: BookingStep[]) =>
  steps.some((step) => step.kind === 'time' && step.source === 'video');

/** Nothing for a service with no time step. A video time names no doctor, so it takes the first who is free. */
export async function chosenSlot(
  { db, now }: Transaction,
  service: BookableService,
  steps: BookingStep[],
  input: Booking,
): Promise<Slot | undefined> {
  if (!steps.some((step) => step.kind === 'time')) return undefined;
  const slots = await upcomingSlots(db, service, { ...input, 'tag_ids[]': input.tags_ids }, now);
  // A video time that is already held is sent back as its slot.
  if (!asksForVideoTime(steps) || input.slot_id !== undefined) {
    if (input.slot_id === undefined) throw invalid({ slot_id: fieldMessages.required });
    return pickSlot(slots, input.slot_id, input.consultation_date);
  }
  if (!input.video_datetime) throw invalid({ video_datetime: fieldMessages.required });
  const { date, hours, minutes } = input.video_datetime;
  const startsAt = instantInZone(utcDateOf(date * 1000), hours * 60 + minutes, MOSCOW_ZONE);
  const slot = slots.find((each) => each.startsAt === startsAt && each.isFree);
  if (!slot) throw slotTaken();
  return slot;
}
