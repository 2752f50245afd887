import type { FamilyMember, FamilyMemberDetails } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import { id, text } from '../declaration/wire-types.ts';
import { personInputFields, toWirePersonFields } from '../profile/person-fields.ts';
import { personReplyFields, toPersonDetails } from '../profile/wire.ts';

const { country_code: _inInput, ...personInput } = personInputFields;
const { country_code: _inReply, ...personReply } = personReplyFields;

/** Taken to be the id of a relation. Ours are words; another back end's may be numbers. */
export const relationTag = z.union([text(50), z.int()]);

/** `is_middle_name` is taken to mean "has a patronymic". */
export const memberInput = {
  ...personInput,
  is_middle_name: z.optional(z.boolean()),
  relation_tag: z.nullish(relationTag),
};

export const wireMember = z.strictObject({
  id,
  ...personReply,
  is_middle_name: z.nullish(z.boolean()),
  relation_tag: z.nullish(relationTag),
});

export function toMember(wire: Tolerated<z.output<typeof wireMember>>): FamilyMember {
  return {
    ...toPersonDetails(wire),
    id: wire.id,
    hasMiddleName: wire.is_middle_name ?? undefined,
    relationId: wire.relation_tag?.toString(),
  };
}

/** The stored flag is kept for as long as the middle name is, because its meaning is a guess. */
export function toWireMember(details: FamilyMemberDetails, stored?: FamilyMember) {
  const { middleName = '', relationId } = details;
  const { country_code: _, ...person } = toWirePersonFields({ ...details, middleName });
  const keptFlag = middleName === (stored?.middleName ?? '') ? stored?.hasMiddleName : undefined;
  return {
    ...person,
    is_middle_name: keptFlag ?? Boolean(person.middle_name),
    relation_tag: relationId && /^\d+$/.test(relationId) ? Number(relationId) : relationId,
  };
}
