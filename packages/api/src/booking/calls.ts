import type { BookingStep } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { taskSchema } from './contract.ts';
import { withDirectories } from './directories.ts';
import { toSteps } from './wire.ts';

export async function loadBookingSteps(client: Client, serviceId: number): Promise<BookingStep[]> {
  // The specification leaves `is_paid` undefined. It is read as "this booking is paid for", which a new one is not.
  const { steps } = await client.call(taskSchema, { service_id: serviceId, version: 'v2', is_paid: false });
  return withDirectories(client, toSteps(steps));
}
