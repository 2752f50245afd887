import type { CardId, CardMember, CardWithMembers } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import type { Config } from '../config/defaults.ts';
import { nameOfId } from '../config/ids.ts';
import { id, seconds, toInstant } from '../declaration/wire-types.ts';
import { toPictureLink } from '../files/wire.ts';
import { personReplyFields, toAvatar, toPersonDetails } from '../profile/wire.ts';

export const CARDS_PER_PAGE = 50;

const maybeText = z.nullish(z.string());

const wireMember = z.strictObject({
  id,
  ...personReplyFields,
  phone: maybeText,
  email: maybeText,
  avatar_file_id: z.nullish(id),
  avatar_path: maybeText,
  avatar_thumb: maybeText,
  /** The specification marks the owner and names no field for it: this one is a guess. */
  is_owner: z.optional(z.boolean()),
});

export const cardFields = {
  number: z.string(),
  code_activation: maybeText,
  tariff_name: z.string(),
  card_status_id: z.int(),
  card_type: z.nullish(z.int()),
  expiration_date: z.nullish(seconds),
  /** Ours: how long the card was issued for. */
  duration_days: z.nullish(z.int()),
  limit: z.nullish(z.int()),
  used: z.nullish(z.int()),
  tariff_id: id,
};

export const wireCard = z.strictObject({
  id,
  card_client_id: id,
  ...cardFields,
  logo: maybeText,
  services_count: z.nullish(z.int()),
  /** Our server counts the owner in neither. */
  max_members: z.nullish(z.int()),
  count_members: z.nullish(z.int()),
  /** Guesses: the specification has no call that lists members. Without the flag the holder is taken for the owner. */
  members: z.optional(z.array(wireMember)),
  is_owner: z.optional(z.boolean()),
});

type WireCard = Tolerated<z.output<typeof wireCard>>;

function toMember(wire: Tolerated<z.output<typeof wireMember>>, origin: string): CardMember {
  const { firstName, middleName, lastName, birthDate } = toPersonDetails(wire);
  return {
    id: wire.id,
    firstName,
    middleName,
    lastName,
    birthDate,
    isOwner: wire.is_owner === true,
    phone: wire.phone?.replace(/\D/g, '') || undefined,
    avatarUrl: toAvatar(wire, origin)?.thumbUrl,
  };
}

export function toCardTerms(wire: Pick<WireCard, keyof typeof cardFields>, { ids }: Config) {
  return {
    number: wire.number,
    tariffId: wire.tariff_id,
    tariffName: wire.tariff_name,
    status: nameOfId(ids.cardStatuses, wire.card_status_id),
    expiresAt: wire.expiration_date ? toInstant(wire.expiration_date) : undefined,
    termDays: wire.duration_days || undefined,
    limit: wire.limit ?? undefined,
    used: wire.used ?? 0,
    isSingleUse: wire.card_type === ids.cardTypes.singleUse,
  };
}

export function toCard(wire: WireCard, config: Config): CardWithMembers {
  const members = (wire.members ?? [])
    .map((member) => toMember(member, config.origins.crm))
    .sort((a, b) => Number(b.isOwner) - Number(a.isOwner));
  return {
    id: wire.card_client_id as CardId,
    ...toCardTerms(wire, config),
    logoUrl: toPictureLink(wire.logo, config.origins.crm),
    isOwn: wire.is_owner !== false,
    maxMembers: wire.max_members ?? 0,
    memberCount: wire.count_members ?? members.filter(({ isOwner }) => !isOwner).length,
    members,
  };
}
