import type { BookingStep } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Client } from '../client/client.ts';
import type { Tolerated } from '../client/decode.ts';
import type { InputOf } from '../declaration/declaration.ts';
import { formSchema, taskSchema } from './contract.ts';
import { withDirectories } from './directories.ts';
import { RELATIVE_RESOURCE, toSteps, type WireStep } from './wire.ts';

async function withFields(client: Client, step: Tolerated<WireStep>): Promise<Tolerated<WireStep>> {
  const { route, ...data } = step.data ?? {};
  if (!route || data.fields) return step;
  if (!RELATIVE_RESOURCE.test(route)) return { type_step: 'unknown' };
  const call = { ...formSchema, id: `${formSchema.id} ${route}`, path: `/api/v1/${route}`, input: z.strictObject({}) };
  return { ...step, data: { ...data, fields: await client.call(call, {}) } };
}

export async function loadSteps(client: Client, input: InputOf<typeof taskSchema>): Promise<BookingStep[]> {
  const { steps } = await client.call(taskSchema, input);
  return withDirectories(client, toSteps(await Promise.all(steps.map((step) => withFields(client, step)))));
}

/** The specification leaves `is_paid` undefined. It is read as "this booking is paid for", which a new one is not. */
export const loadBookingSteps = (client: Client, serviceId: number): Promise<BookingStep[]> =>
  loadSteps(client, { service_id: serviceId, version: 'v2', is_paid: false });
