import { MOSCOW_ZONE, timeInZone, utcDateOf, utcMidnightOf } from '@medcabinet/domain';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { toSeconds, wholeList } from '../calls/wire-values.ts';
import { transact } from '../events/transact.ts';
import { toWireSpecialist } from '../profile/wire.ts';
import { readTask } from '../tasks/task-views.ts';
import { toPatientTask } from '../tasks/wire.ts';
import { book } from './book.ts';
import { bookableService } from './bookable-service.ts';
import { bookingDays, onePerTime, SLOT_MS, upcomingSlots } from './slots.ts';

export const bookingHandlers = {
  async taskSchema(input, { db }) {
    const { steps } = await bookableService(db, input.service_id);
    return { steps };
  },

  async availableDates(input, call) {
    const now = call.now();
    const slots = await upcomingSlots(call.db, await bookableService(call.db, input.service_id), input, now);
    const freeDays = new Set(slots.filter((slot) => slot.isFree).map((slot) => slot.day));
    return wholeList(
      bookingDays(now).map((day) => ({ date: toSeconds(utcMidnightOf(day)), enabled: freeDays.has(day) })),
    );
  },

  async availableSlots(input, { db, now, settings: { hasExtensions } }) {
    const day = utcDateOf(input.consultation_date * 1000);
    const upcoming = await upcomingSlots(db, await bookableService(db, input.service_id), input, now());
    const slots = upcoming.filter((slot) => slot.day === day);
    return wholeList(
      (hasExtensions ? slots : onePerTime(slots)).map((slot) => ({
        id: slot.id,
        enabled: slot.isFree,
        timeStart: timeInZone(slot.startsAt, MOSCOW_ZONE),
        timeEnd: timeInZone(slot.startsAt + SLOT_MS, MOSCOW_ZONE),
        ...(hasExtensions && { executor: toWireSpecialist(slot.specialist) }),
      })),
    );
  },

  async createTask(input, call) {
    const { db, caller, settings, idempotencyKey } = call;
    if (input.person_id !== undefined && !settings.hasExtensions) {
      throw invalid({ person_id: 'Укажите пациента в описании' });
    }
    const id = await transact(call, (transaction) => book(transaction, caller.accountId, input, idempotencyKey));
    return toPatientTask(await readTask(db, caller, id), settings);
  },
} satisfies HttpHandlers;
