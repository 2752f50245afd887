import {
  FailureError,
  failureOf,
  isInconclusive,
  isSamePerson,
  type FamilyMember,
  type FamilyMemberDetails,
  type Relation,
} from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { rethrowWithPersonFields } from '../profile/person-fields.ts';
import * as contract from './contract.ts';
import { toMember, toWireMember } from './wire.ts';

function rethrowWithCleanFields(error: unknown): never {
  const failure = failureOf(error);
  const { relation_tag: relationId, ...fields } = failure.fields ?? {};
  return rethrowWithPersonFields(
    relationId ? new FailureError({ ...failure, fields: { ...fields, relationId } }) : error,
  );
}

export async function loadFamily(client: Client): Promise<FamilyMember[]> {
  return (await client.call(contract.additionalClients, {})).data.map(toMember);
}

export async function loadFamilyMember(client: Client, id: number): Promise<FamilyMember> {
  return toMember(await client.call(contract.additionalClient, { id }));
}

export async function loadRelations(client: Client): Promise<Relation[]> {
  return (await client.call(contract.familyRelations, {})).data.map(({ id, name }) => ({ id: String(id), name }));
}

/** After a lost reply it looks for the person before giving up, so that a retry does not add them twice. */
export async function addFamilyMember(client: Client, details: FamilyMemberDetails): Promise<FamilyMember> {
  try {
    return toMember(await client.call(contract.addAdditionalClient, toWireMember(details)));
  } catch (error) {
    const family = isInconclusive(failureOf(error)) ? await loadFamily(client).catch(() => []) : [];
    return family.find((member) => isSamePerson(member, details)) ?? rethrowWithCleanFields(error);
  }
}

export async function saveFamilyMember(
  client: Client,
  stored: FamilyMember,
  details: FamilyMemberDetails,
): Promise<FamilyMember> {
  const input = { id: stored.id, ...toWireMember(details, stored) };
  return toMember(await client.call(contract.updateAdditionalClient, input).catch(rethrowWithCleanFields));
}

/** Someone who is already gone, by a lost reply or from another device, counts as deleted. */
export async function deleteFamilyMember(client: Client, id: number): Promise<void> {
  await client.call(contract.deleteAdditionalClient, { id }).catch((error: unknown) => {
    if (failureOf(error).kind !== 'notFound') throw error;
  });
}
