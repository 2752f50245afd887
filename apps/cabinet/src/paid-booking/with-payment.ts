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
import { addressOf } from '../app/address-of.ts';
import { paths } from '../app/paths.ts';
import { reloadAfterChange } from '../booking/after-change.ts';
import { answersDraft } from '../booking/booking-services.ts';
import { cardsQuery, servicesQuery } from '../cards/queries.ts';
import { familyQuery } from '../family/queries.ts';
import { accountIdOf } from '../profile/queries.ts';

/** The task whose client-care question is answered once the booking is paid for. */
const OWED_ANSWER = 'clientCareOwed';

/** Adds to a booking's services what a `buy` step takes. The server keeps the draft from the moment it has a bill. */
export function withPayment(
  services: BookingServices,
  client: Client,
  queries: QueryClient,
  timeZone: string,
): BookingServices {
  const { session } = client;
  let owedAnswer: number | undefined;
  const reloading = <Result>(change: Promise<Result>) => change.finally(() => reloadAfterChange(queries));

  const withBill = async (task: Task) =>
    isTaskUnfinished(task.status) ? { task, bill: (await loadBill(client, task.id)).bill } : { task };

  /** A link to someone else's task, or to one that was not bought or is over, is an ordinary booking. */
  async function resumableTask(id: number) {
    try {
      const task = await loadTask(client, id);
      return task.status !== 'ended' && task.isPaid !== undefined ? task : undefined;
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
      if (task?.serviceId === undefined) {
        owedAnswer = link.isClientCare ? link.relatedTaskId : undefined;
        return services.start(link);
      }
      const [{ bill, answers, topics, slot, personId }, cards, storesPatient, account] = await Promise.all([
        loadBill(client, task.id),
        queries.fetchQuery(cardsQuery(client)),
        client.supports('booking-patient'),
        accountIdOf(client, queries),
      ]);
      const { serviceId: id, serviceName: name, medicalAreaId, relatedTaskId } = task;
      const isClientCare = session.readDraft(account, OWED_ANSWER) === relatedTaskId;
      const followUp = relatedTaskId === undefined ? undefined : { taskId: relatedTaskId, isClientCare };
      const relative = task.relative && (await relativeWith(personId));
      const card = cards.find((each) => each.id === task.cardId);
      const offered = card ? await queries.fetchQuery(servicesQuery(client, card.id)) : [];
      // The tariff may have dropped the service since.
      const service =
        offered.find((each) => each.id === id) ?? ({ id, name, medicalAreaId, availability: 'online' } as const);
      return { card, storesPatient, followUp, unfinished: { task, bill, service, relative, answers, topics, slot } };
    },
    async loadSteps(serviceId, taskId) {
      if (taskId === undefined) return services.loadSteps(serviceId);
      return loadRemainingSteps(client, serviceId, await loadTask(client, taskId));
    },
    async book(request) {
      const reply = await withBill((await services.book(request)).task);
      if (reply.bill && owedAnswer) session.writeDraft(await accountIdOf(client, queries), OWED_ANSWER, owedAnswer);
      return reply;
    },
    async acceptClientCare(taskId) {
      session.writeDraft(await accountIdOf(client, queries), OWED_ANSWER, undefined);
      await services.acceptClientCare?.(taskId);
    },
    unfinished: {
      async update(taskId, request) {
        const task = await reloading(updateUnfinished(client, taskId, request));
        session.writeDraft(await accountIdOf(client, queries), answersDraft(taskId), undefined);
        return withBill(task);
      },
      async pay(taskId) {
        location.assign(
          (await reloading(startTaskPayment(client, taskId))) ?? addressOf(paths.unfinishedBooking(taskId)),
        );
      },
      checkPayment: async (taskId) => (await reloading(loadBill(client, taskId))).status,
      cancel: (taskId) => reloading(cancelOwnTask(client, taskId)),
    },
  };
}
