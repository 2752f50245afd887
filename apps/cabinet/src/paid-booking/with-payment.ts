import {
  cancelOwnTask,
  loadBill,
  loadRemainingSteps,
  loadTask,
  startTaskPayment,
  updateUnfinished,
  type Client,
} from '@medcabinet/api';
import { asRelative, dateInZone, failureOf, isTaskUnfinished, type Task } from '@medcabinet/domain';
import type { BookingServices } from '@medcabinet/flows';
import type { QueryClient } from '@tanstack/react-query';
import { paths } from '../app/paths.ts';
import { reloadAfterChange } from '../booking/after-change.ts';
import { ANSWERS_DRAFT } from '../booking/booking-services.ts';
import { cardsQuery } from '../cards/queries.ts';
import { familyQuery } from '../family/queries.ts';
import { accountIdOf } from '../profile/queries.ts';

/** Adds to a booking's services what a `buy` step takes. The server keeps the draft from the moment it has a bill. */
export function withPayment(
  services: BookingServices,
  client: Client,
  queries: QueryClient,
  timeZone: string,
): BookingServices {
  const reloading = <Result>(change: Promise<Result>) => change.finally(() => reloadAfterChange(queries));

  const withBill = async (task: Task) =>
    isTaskUnfinished(task.status) ? { task, bill: (await loadBill(client, task.id)).bill } : { task };

  /** A link to someone else's task, or to one that was not bought or has begun, is an ordinary booking. */
  async function resumableTask(id: number) {
    try {
      const task = await loadTask(client, id);
      const isResumable = isTaskUnfinished(task.status) || task.status === 'new' || task.status === 'cancelled';
      return isResumable && task.isPaid !== undefined ? task : undefined;
    } catch (error) {
      if (failureOf(error).kind === 'notFound') return undefined;
      throw error;
    }
  }

  async function relativeWith(id: number | undefined) {
    const member = (await queries.fetchQuery(familyQuery(client))).find((each) => each.id === id);
    return member && asRelative(member, dateInZone(Date.now(), timeZone));
  }

  return {
    ...services,
    async start(link) {
      const task = link.taskId === undefined ? undefined : await resumableTask(link.taskId);
      if (task?.serviceId === undefined) return services.start(link);
      const [{ bill, answers, topics, slot, personId }, cards, storesPatient] = await Promise.all([
        loadBill(client, task.id),
        queries.fetchQuery(cardsQuery(client)),
        client.supports('booking-patient'),
      ]);
      const { serviceId: id, serviceName: name, medicalAreaId } = task;
      const service = { id, name, medicalAreaId, availability: 'online' } as const;
      const relative = task.relative && (await relativeWith(personId));
      const card = cards.find((each) => each.id === task.cardId);
      return { card, storesPatient, unfinished: { task, bill, service, relative, answers, topics, slot } };
    },
    async loadSteps(serviceId, taskId) {
      if (taskId === undefined) return services.loadSteps(serviceId);
      return loadRemainingSteps(client, serviceId, await loadTask(client, taskId));
    },
    book: async (request) => withBill((await services.book(request)).task),
    unfinished: {
      async update(taskId, request) {
        const task = await reloading(updateUnfinished(client, taskId, request));
        client.session.writeDraft(await accountIdOf(client, queries), ANSWERS_DRAFT, undefined);
        return withBill(task);
      },
      async pay(taskId) {
        location.assign((await reloading(startTaskPayment(client, taskId))) ?? paths.unfinishedBooking(taskId));
      },
      checkPayment: async (taskId) => (await reloading(loadBill(client, taskId))).status,
      cancel: (taskId) => reloading(cancelOwnTask(client, taskId)),
    },
  };
}
