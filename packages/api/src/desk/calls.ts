import type { OpenStatus, PersonName, Profile, PromptKind, Specialist, Task } from '@medcabinet/domain';
import { createClient, type Client, type ClientOptions, type Received } from '../client/client.ts';
import type { InputOf } from '../declaration/declaration.ts';
import { toPersonDetails, toProfile, toSpecialist } from '../profile/wire.ts';
import type { ListQuery } from '../tasks/list-query.ts';
import { loadList, type List } from '../tasks/load-list.ts';
import { toTask } from '../tasks/wire.ts';
import {
  deskAssignTask,
  deskCancelTask,
  deskTakeTask,
  deskCloseTask,
  deskMember,
  deskSendPrompt,
  deskSetStatus,
  deskTask,
  deskTasks,
} from './contract.ts';

export interface DeskTask extends Task {
  patient: Profile;
  holder?: PersonName;
}

function toDeskTask(client: Client, wire: Received<typeof deskTask>): DeskTask {
  return {
    ...toTask(wire, client.config),
    patient: toProfile(wire.patient, client.config),
    holder: wire.holder && toPersonDetails(wire.holder),
  };
}

export function createDeskClient(options: Omit<ClientOptions, 'whoAmI'>): Client {
  return createClient({ ...options, whoAmI: deskMember });
}

export async function loadDeskMember(
  client: Client,
): Promise<Specialist & { isAdmin: boolean; reviewsStudies: boolean }> {
  const wire = await client.call(deskMember, {});
  return { ...toSpecialist(wire), isAdmin: wire.is_admin === true, reviewsStudies: wire.reviews_studies === true };
}

export type QueueQuery = ListQuery & Pick<InputOf<typeof deskTasks>, 'only'>;

/** The order is the server's. */
export async function loadDeskTasks(client: Client, query: QueueQuery): Promise<List<DeskTask>> {
  const list = await loadList(query, ({ filter, range }) =>
    client.call(deskTasks, { filter, range, only: query.only }),
  );
  return { ...list, rows: list.rows.map((row) => toDeskTask(client, row)) };
}

export async function loadDeskTask(client: Client, id: number): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskTask, { id }));
}

export async function closeDeskTask(client: Client, id: number, conclusion: string): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskCloseTask, { id, conclusion: conclusion.trim() || undefined }));
}

export async function setDeskTaskStatus(client: Client, id: number, status: OpenStatus): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskSetStatus, { id, status }));
}

export async function sendDeskPrompt(client: Client, id: number, kind: PromptKind): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskSendPrompt, { id, kind }));
}

export type CancelCause = InputOf<typeof deskCancelTask>['cause'];

export async function cancelDeskTask(client: Client, id: number, cause: CancelCause): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskCancelTask, { id, cause }));
}

export async function takeDeskTask(client: Client, id: number): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskTakeTask, { id }));
}

export async function assignDeskTask(client: Client, id: number, staffId: number): Promise<DeskTask> {
  return toDeskTask(client, await client.call(deskAssignTask, { id, staff_id: staffId }));
}
