import { failureOf, isInconclusive, toRoubles, type BookingRequest, type Task } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { storeBooked } from '../paid-booking/contract.ts';
import { loadTasks } from '../tasks/calls.ts';
import { defaultListQuery } from '../tasks/list-query.ts';
import { toTask } from '../tasks/wire.ts';
import { toWireAnswers, toWireTime } from './answers.ts';
import { namingLostSlot } from './availability.ts';
import { createTask } from './contract.ts';

export async function toTaskInput(client: Client, { slot, ...request }: BookingRequest) {
  const namesPerson = request.relativeId !== undefined && (await client.supports('booking-patient'));
  return {
    ...toWireAnswers(request),
    ...toWireTime(slot),
    card_client_id: request.cardId,
    person_id: namesPerson ? request.relativeId : undefined,
    tariff_id: request.tariffId,
    service_id: request.serviceId,
    medical_area_id: request.medicalAreaId,
    law_area_id: request.lawAreaId,
    tags_ids: request.topicIds,
    related_task_id: request.relatedTaskId,
  };
}

async function create(client: Client, request: BookingRequest): Promise<Task> {
  const { slot, price, key: idempotencyKey } = request;
  const input = await toTaskInput(client, request);
  try {
    const created = await (price === undefined
      ? client.call(createTask, input, { idempotencyKey })
      : client.call(storeBooked, { ...input, price: toRoubles(price) }, { idempotencyKey }));
    return toTask(created, client.config);
  } catch (error) {
    throw slot ? namingLostSlot(error) : error;
  }
}

/**
 * Gives a function that makes at most one task for each request key, however often it is called.
 * A back end without idempotency cannot promise that, so there the list is searched for a task whose reply was lost.
 */
export function createBooker(client: Client): (request: BookingRequest) => Promise<Task> {
  const { session } = client;
  const newestTasks = async () => (await loadTasks(client, defaultListQuery)).rows;

  async function findMade(request: BookingRequest, sinceId: number): Promise<Task | undefined> {
    const isSameService = ({ serviceId = request.serviceId }: Task) => serviceId === request.serviceId;
    const isSameText = ({ description }: Task) => description.includes(request.answers.description ?? '');
    return (await newestTasks()).find((task) => task.id > sinceId && isSameService(task) && isSameText(task));
  }

  return async (request) => {
    // Kept with the tab, because a reloaded page goes on with the same key.
    const attempt = `booking.${request.key}`;
    const earlierAttempt = session.readProgress(attempt) as number | undefined;
    if (earlierAttempt === undefined && (await client.supports('idempotency'))) return create(client, request);

    const madeEarlier = earlierAttempt === undefined ? undefined : await findMade(request, earlierAttempt);
    if (madeEarlier) return madeEarlier;

    const sinceId = earlierAttempt ?? (await newestTasks())[0]?.id ?? 0;
    session.writeProgress(attempt, sinceId);
    try {
      return await create(client, request);
    } catch (error) {
      const made = isInconclusive(failureOf(error)) && (await findMade(request, sinceId).catch(() => undefined));
      if (made) return made;
      throw error;
    }
  };
}
