import type { chatOperations, Declaration, operations, ReplyOf, Resource } from '@medcabinet/api/contract';
import type { AccessSubject } from '@medcabinet/domain';
import type { Caller } from '../../auth/sessions.ts';
import type { Services } from '../../services.ts';
import { recordSighting } from './record-sighting.ts';
import type { Sighting } from './sightings.ts';

type Calls = typeof operations & typeof chatOperations;

/** What a call shows by naming a resource. Null for one that the access rule gives to nobody but its own account. */
export const namedSightings: Record<Resource, Omit<Sighting, 'ids'> | null> = {
  task: { kind: 'task', subject: 'task' },
  diary: { kind: 'person', subject: 'diary' },
  labReport: { kind: 'labReport', subject: 'ANALYZES' },
  study: { kind: 'study', subject: 'study' },
  // A card is shared, but only the replies listed below say anything of its other holders.
  card: null,
  member: null,
  grant: null,
  staff: null,
  ownDiary: null,
  person: null,
  file: null,
  payment: null,
  import: null,
  popup: null,
  device: null,
};

const taskSubjects: Partial<Record<string, AccessSubject>> = {
  messages: 'chat',
  sendMessage: 'chat',
  readChat: 'chat',
  startCall: 'call',
  joinCall: 'call',
  syncCall: 'call',
  endCall: 'call',
  deskDiary: 'sharedDiary',
} satisfies Partial<Record<keyof Calls, AccessSubject>>;

const listed =
  (kind: Sighting['kind'], subject: AccessSubject) =>
  ({ data }: { data: { id: number }[] }): Sighting => ({ kind, subject, ids: data.map(({ id }) => id) });

const cardOwners = ({ data }: ReplyOf<Calls['deskCards']>): Sighting => ({
  kind: 'person',
  subject: 'cardList',
  ids: data.flatMap(({ owner }) => owner?.id ?? []),
});

const sharedCards = (cards: ReplyOf<Calls['card']>[]): Sighting => ({
  kind: 'sharedCard',
  subject: 'card',
  ids: cards.filter((card) => card.count_members).map((card) => card.card_client_id),
});

const ofCall = (call: { chatId: number } | null | undefined): Sighting => ({
  kind: 'task',
  subject: 'call',
  ids: call ? [call.chatId] : [],
});

/** What a call that names nothing shows in its reply, or a subscription in each event. */
export const replySightings: { [Id in keyof Calls]?: (reply: ReplyOf<Calls[Id]>) => Sighting } = {
  deskTasks: listed('listedTask', 'taskList'),
  deskFeedback: listed('listedTask', 'feedback'),
  deskStudies: listed('study', 'studyList'),
  deskCards: cardOwners,
  deskIssueCards: cardOwners,
  cards: ({ data }) => sharedCards(data),
  card: (card) => sharedCards([card]),
  chats: (chats) => ({ kind: 'task', subject: 'chat', ids: chats.map(({ id }) => id) }),
  chatEvents: ({ kind, chatId }) => ({ kind: 'task', subject: 'chat', ids: kind === 'message' ? [chatId] : [] }),
  callEvents: ofCall,
  currentCall: ofCall,
};

function sightingsNamedIn({ id, access }: Declaration, input: Record<string, unknown>): Sighting[] {
  if (access === 'public') return [];
  return Object.entries(access.owns ?? {}).flatMap(([field, resource]) => {
    const [sighting, named] = [resource && namedSightings[resource], input[field]];
    if (!sighting || typeof named !== 'number') return [];
    return { ...sighting, subject: taskSubjects[id] ?? access.module ?? sighting.subject, ids: [named] };
  });
}

const isStream = (reply: unknown): reply is AsyncIterableIterator<unknown> =>
  typeof reply === 'object' && reply !== null && Symbol.asyncIterator in reply;

function tapped(events: AsyncIterableIterator<unknown>, tap: (event: unknown) => Promise<void>) {
  return {
    ...events,
    async next() {
      const next = await events.next();
      if (!next.done) await tap(next.value);
      return next;
    },
  };
}

/** Logs what an answered call shows of other accounts, and resolves with the reply to send. */
export async function recordCall(
  services: Services,
  { accountId, role }: Caller,
  { declaration, input, reply }: { declaration: Declaration; input: Record<string, unknown>; reply: unknown },
): Promise<unknown> {
  async function record(sighting: Sighting) {
    // A patient reaches no task but their own, so their chat costs no query.
    if (role !== 'patient' || sighting.kind !== 'task') await recordSighting(services, accountId, sighting);
  }
  for (const sighting of sightingsNamedIn(declaration, input)) await record(sighting);

  const sightingIn = replySightings[declaration.id as keyof Calls] as ((reply: unknown) => Sighting) | undefined;
  if (!sightingIn) return reply;
  if (isStream(reply)) return tapped(reply, (event) => record(sightingIn(event)));
  await record(sightingIn(reply));
  return reply;
}
