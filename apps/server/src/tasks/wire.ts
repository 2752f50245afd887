import { toSeconds } from '../calls/wire-values.ts';
import { filesOfTasks } from '../files/wire.ts';
import { toWireStatus } from '../paid-booking/wire.ts';
import { toWirePerson, toWirePersonFields, toWireSpecialist } from '../profile/wire.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../startup/settings.ts';
import type { TaskView } from './task-views.ts';

const canReschedule = ({ kind, status, areaId }: TaskView['task']) =>
  kind === 'consultation' && areaId !== null && (status === 'new' || status === 'inProcess');

const plainFields = ({ task, serviceName, unreadCount }: TaskView) => ({
  id: task.id,
  task_type: task.kind,
  ...toWireStatus(task),
  service_id: task.serviceId,
  service_name: serviceName,
  medical_area_id: task.areaId,
  card_client_id: task.cardClientId,
  description: task.description,
  created_at: toSeconds(task.createdAt),
  new_messages_in_chat: unreadCount,
  is_favorite: task.isFavourite,
  can_reschedule: canReschedule(task),
  related_task_id: task.relatedTaskId,
  answer_type: task.answerType,
  rating: task.rating === null ? null : { rating: task.rating },
  thank_text: task.thanks,
  pretension_text: task.claim,
});

const appointmentDetails = ({ task, specialist, cardNumber, tariffName }: TaskView) => ({
  card: cardNumber === null || tariffName === null ? null : { number: cardNumber, tariff_name: tariffName },
  call_phone: task.callPhone,
  call_at: task.callAt === null ? null : toSeconds(task.callAt),
  appointment_at: task.startsAt === null ? null : toSeconds(task.startsAt),
  executor: specialist && toWireSpecialist(specialist),
  answers: task.answers,
});

const whose = ({ person }: TaskView) => ({
  relative: person.isHolder ? null : { id: person.id, ...toWirePersonFields(person) },
});

export function toPatientTask(view: TaskView, { hasExtensions }: Settings) {
  return { ...plainFields(view), ...(hasExtensions && { ...appointmentDetails(view), ...whose(view) }) };
}

export function toDeskTask(view: TaskView) {
  return {
    ...plainFields(view),
    ...appointmentDetails(view),
    ...whose(view),
    holder: toWirePersonFields(view.holder),
    patient: toWirePerson(view.person, view.contacts),
  };
}

/** Only a task's own page shows its files, so a list is spared signing their links. */
export async function withFiles<Wire extends { id: number }>(
  signer: Pick<Services, 'db' | 'now' | 'settings'>,
  task: Wire,
) {
  return { ...task, files: (await filesOfTasks(signer, [task.id]))(task.id) };
}
