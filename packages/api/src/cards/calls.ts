import {
  toKopecks,
  FailureError,
  failureOf,
  isInconclusive,
  isSamePerson,
  normalizeEmail,
  parseCardNumber,
  type CardId,
  type CardWithMembers,
  type NewMember,
  type Service,
} from '@medcabinet/domain';
import type { Client, Received } from '../client/client.ts';
import type { Config } from '../config/defaults.ts';
import { rethrowWithPersonFields, toWirePersonFields } from '../profile/person-fields.ts';
import { addCard, addCardMember, card, cards, cardServices, deleteCardMember } from './contract.ts';
import { CARDS_PER_PAGE, toCard } from './wire.ts';

export function toService(wire: Received<typeof cardServices>['data'][number], { ids }: Config): Service {
  const whenServiced = ids.phoneOnlyServices.includes(wire.id) ? 'phoneOnly' : 'online';
  return {
    id: wire.id,
    name: wire.name,
    description: wire.description ?? undefined,
    medicalAreaId: wire.medical_area_id ?? undefined,
    lawAreaId: wire.law_area_id ?? undefined,
    groupId: wire.group_id ?? undefined,
    price: wire.price ? toKopecks(wire.price) : undefined,
    availability: wire.is_serviced === false ? 'unavailable' : whenServiced,
    unavailableText: wire.not_serviced_text || undefined,
  };
}

export async function loadCards(client: Client): Promise<CardWithMembers[]> {
  const all: CardWithMembers[] = [];
  for (let page = 1; ; page += 1) {
    const { data, total } = await client.call(cards, { page, perPage: CARDS_PER_PAGE });
    all.push(...data.map((wire) => toCard(wire, client.config)));
    if (data.length === 0 || page * CARDS_PER_PAGE >= total) return all;
  }
}

export async function loadCardServices(client: Client, cardId: CardId): Promise<Service[]> {
  const { data } = await client.call(cardServices, { card_client_id: cardId });
  return data.map((service) => toService(service, client.config));
}

export async function loadCard(client: Client, cardId: CardId): Promise<CardWithMembers> {
  return toCard(await client.call(card, { card_client_id: cardId }), client.config);
}

/** A write whose reply was lost may have been made, so its result is looked for before it is called a failure. */
async function lookAfter<Result>(error: unknown, look: () => Promise<Result>): Promise<Result | undefined> {
  return isInconclusive(failureOf(error)) ? look().catch(() => undefined) : undefined;
}

const undashed = (number: string) => number.replaceAll('-', '');

/** Takes both as they were typed. A refusal names the fields `number` and `code`. */
export async function activateCard(client: Client, number: string, code: string): Promise<CardWithMembers> {
  const input = { number: parseCardNumber(number), code_activation: code.trim() };
  try {
    return toCard(await client.call(addCard, input), client.config);
  } catch (error) {
    const held = await lookAfter(error, () => loadCards(client));
    const added = held?.find((each) => each.isOwn && undashed(each.number) === undashed(input.number));
    return added ?? rethrowWithCodeField(error);
  }
}

function rethrowWithCodeField(error: unknown): never {
  const failure = failureOf(error);
  const { code_activation: code, ...others } = failure.fields ?? {};
  throw code ? new FailureError({ ...failure, fields: { ...others, code } }, { cause: error }) : error;
}

export async function addMember(client: Client, cardId: CardId, member: NewMember): Promise<void> {
  const input = {
    cardClientId: cardId,
    ...toWirePersonFields(member),
    phone: member.phone,
    email: normalizeEmail(member.email),
    account_phone_reference: member.usesOwnerPhone,
  };
  const person = { ...member, sex: undefined, birthDate: member.birthDate ?? undefined };
  await client.call(addCardMember, input).catch(async (error: unknown) => {
    const held = await lookAfter(error, () => loadCard(client, cardId));
    if (!held?.members.some((each) => isSamePerson(each, person))) rethrowWithPersonFields(error);
  });
}

/** Someone who is already gone, by a lost reply or from another tab, counts as deleted. */
export async function deleteMember(client: Client, cardId: CardId, memberId: number): Promise<void> {
  await client.call(deleteCardMember, { cardClientId: cardId, memberId }).catch(async (error: unknown) => {
    if (failureOf(error).kind === 'notFound') return;
    const members = (await lookAfter(error, () => loadCard(client, cardId)))?.members ?? [];
    // A list without even the owner proves nothing.
    if (members.length === 0 || members.some(({ id }) => id === memberId)) throw error;
  });
}
