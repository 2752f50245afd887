import {
  createFailure,
  FailureError,
  toKopecks,
  type Answers,
  type Bill,
  type BookingRequest,
  type BookingStep,
  type Kopecks,
  type PaymentStatus,
  type Slot,
  type Task,
  type Topic,
} from '@medcabinet/domain';
import { namingLostSlot, toBookingDay, toSlot } from '../booking/availability.ts';
import { toTaskInput } from '../booking/book.ts';
import { loadSteps } from '../booking/calls.ts';
import type { Client } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { webAddress } from '../payments/calls.ts';
import { toTask } from '../tasks/wire.ts';
import { credit, payTask, taskBill, updateTask } from './contract.ts';

export interface BilledBooking {
  status: PaymentStatus;
  bill: Bill;
  personId?: number;
  answers: Answers;
  topics?: Topic[];
  slot?: Slot;
}

export async function loadBill(client: Client, id: number): Promise<BilledBooking> {
  const { status, time, ...wire } = await client.call(taskBill, { id });
  return {
    status: status === 'unknown' ? 'unpaid' : status,
    bill: {
      price: toKopecks(wire.price),
      credit: toKopecks(wire.credit ?? 0),
      heldUntil: wire.held_until ? toInstant(wire.held_until) : undefined,
      isTest: client.config.demo,
    },
    personId: wire.person_id,
    answers: wire.answers,
    topics: wire.tags?.length ? wire.tags : undefined,
    slot: time
      ? toSlot(time.slot, toBookingDay({ date: time.consultation_date, enabled: true }), client.config)
      : undefined,
  };
}

export async function loadRemainingSteps(client: Client, serviceId: number, task: Task): Promise<BookingStep[]> {
  const input = { service_id: serviceId, version: 'v2', is_paid: task.isPaid ?? false, task_id: task.id } as const;
  return loadSteps(client, input);
}

export async function updateUnfinished(client: Client, id: number, request: BookingRequest): Promise<Task> {
  try {
    return toTask(await client.call(updateTask, { ...(await toTaskInput(client, request)), id }), client.config);
  } catch (error) {
    throw request.slot ? namingLostSlot(error) : error;
  }
}

/** Gives the address of the checkout, or nothing when nothing is left to pay. */
export async function startTaskPayment(client: Client, id: number): Promise<string | undefined> {
  const { payment_url: address } = await client.call(payTask, { id });
  const url = webAddress(client, address);
  if (address && !url) throw new FailureError(createFailure('badReply'));
  return url;
}

export async function loadCredit(client: Client): Promise<Kopecks> {
  return (await client.supports('credit')) ? toKopecks((await client.call(credit, {})).amount) : 0;
}
