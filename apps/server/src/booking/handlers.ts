import type { HttpHandlers } from '../calls/http-handlers.ts';
import { invalid } from '../calls/refusal.ts';
import { transact } from '../events/transact.ts';
import { remainingSteps, withBuyStep } from '../paid-booking/price.ts';
import { readTask } from '../tasks/task-views.ts';
import { toPatientTask } from '../tasks/wire.ts';
import { book } from './book.ts';
import { bookableService } from './bookable-service.ts';
import { upcomingSlots } from './slots.ts';
import { toWireDays, toWireSlots } from './wire.ts';

export const bookingHandlers = {
  async taskSchema(input, { db }) {
    if (input.task_id !== undefined) return { steps: await remainingSteps(db, input.task_id) };
    const { steps, price } = await bookableService(db, input.service_id);
    return { steps: withBuyStep(steps, price) };
  },

  async availableDates(input, call) {
    const now = call.now();
    const slots = await upcomingSlots(call.db, await bookableService(call.db, input.service_id), input, now);
    return toWireDays(slots, now);
  },

  async availableSlots(input, { db, now, settings }) {
    const slots = await upcomingSlots(db, await bookableService(db, input.service_id), input, now());
    return toWireSlots(slots, input.consultation_date, settings);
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
