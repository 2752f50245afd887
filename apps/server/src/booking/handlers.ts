import type { InputOf, operations } from '@medcabinet/api/contract';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { found, invalid, notFound } from '../calls/refusal.ts';
import { pageOf } from '../calls/wire-values.ts';
import { transact } from '../events/transact.ts';
import { remainingSteps, withBuyStep } from '../paid-booking/price.ts';
import type { Services } from '../services.ts';
import { favouritesOf } from '../specialists/favourites.ts';
import { readTask } from '../tasks/task-views.ts';
import { toPatientTask } from '../tasks/wire.ts';
import { book } from './book.ts';
import { bookableService } from './bookable-service.ts';
import { entriesOf } from './directories.ts';
import { withFormRoutes } from './form-routes.ts';
import { upcomingSlots } from './slots.ts';
import { toWireDays, toWireSlots, toWireVideoTimes } from './wire.ts';

async function slotsOfService(
  { db, now }: Pick<Services, 'db' | 'now'>,
  input: InputOf<typeof operations.availableDates>,
) {
  return upcomingSlots(db, await bookableService(db, input.service_id), input, now());
}

export const bookingHandlers = {
  async taskSchema(input, { db, settings }) {
    if (input.task_id !== undefined) return { steps: await remainingSteps(db, input.task_id) };
    const { steps, price } = await bookableService(db, input.service_id);
    return { steps: withBuyStep(settings.hasExtensions ? steps : withFormRoutes(steps, input.service_id), price) };
  },

  async formSchema({ service_id: serviceId, step }, { db }) {
    const { steps } = await bookableService(db, serviceId);
    return found(steps[step - 1]?.data?.fields);
  },

  availableDates: async (input, call) => toWireDays(await slotsOfService(call, input), call.now()),

  async availableSlots(input, call) {
    const favourites = await favouritesOf(call.db, call.caller.accountId);
    return toWireSlots(await slotsOfService(call, input), input.consultation_date, call.settings, favourites);
  },

  videoDates: async (input, call) => toWireDays(await slotsOfService(call, input), call.now()),

  videoSchedule: async (input, call) => toWireVideoTimes(await slotsOfService(call, input), input.consultation_date),

  async directory(input, { db }) {
    const entries = await entriesOf(db, input.resource);
    if (entries.length === 0) throw notFound();
    return pageOf(entries, input);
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
