import {
  failureOf,
  isPlainDate,
  type GivenGrant,
  type Grants,
  type HealthModule,
  type ReceivedGrant,
} from '@medcabinet/domain';
import type { Client, Received } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import { surelySupports } from '../outbox/repeat-safety.ts';
import * as contract from './contract.ts';

type WireGiven = Received<typeof contract.inviteObserver>;

const toName = ({ firstName, lastName }: NonNullable<WireGiven['observer']>) => ({
  firstName: firstName ?? undefined,
  lastName: lastName ?? undefined,
});

function toReceived({ id, person, modules }: Received<typeof contract.acceptInvitation>): ReceivedGrant {
  const birthDate = person.birthDate && isPlainDate(person.birthDate) ? person.birthDate : undefined;
  const sex = person.sex === 'female' || person.sex === 'male' ? person.sex : undefined;
  return {
    id,
    person: { id: person.id, ...toName(person), sex, birthDate },
    modules: modules.filter((module) => module !== 'unknown'),
  };
}

const toGiven = (wire: WireGiven): GivenGrant => ({
  ...toReceived(wire),
  phone: wire.phone,
  observer: wire.observer ? toName(wire.observer) : undefined,
  invitation: wire.invitation ? { ...wire.invitation, expiresAt: toInstant(wire.invitation.expiresAt) } : undefined,
});

/** Null on a back end that has no observers. Silence rejects, or an observer would be told that her access has ended. */
export async function loadGrants(client: Client): Promise<Grants | null> {
  if (!(await surelySupports(client, 'observers'))) return null;
  const { given, received } = await client.call(contract.grants, {});
  return { given: given.map(toGiven), received: received.map(toReceived) };
}

export async function inviteObserver(client: Client, clientId: number, phone: string, modules: HealthModule[]) {
  return toGiven(await client.call(contract.inviteObserver, { clientId, phone, modules }));
}

export async function acceptInvitation(client: Client, code: string): Promise<ReceivedGrant> {
  return toReceived(await client.call(contract.acceptInvitation, { code }));
}

export async function changeGrant(client: Client, id: number, modules: HealthModule[]): Promise<void> {
  await client.call(contract.changeGrant, { id, modules });
}

/** A grant that is gone already, as after a lost reply, counts as ended. */
export async function endGrant(client: Client, id: number): Promise<void> {
  await client.call(contract.endGrant, { id }).catch((error: unknown) => {
    if (failureOf(error).kind !== 'notFound') throw error;
  });
}
