import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, listOf, listQuery, nothing } from '../declaration/wire-types.ts';
import { memberInput, relationTag, wireMember } from './wire.ts';

const all = {
  origin: 'spec',
  family: 'crm',
  path: '/api/v1/cp/profile/additional-client',
  access: { roles: PATIENT },
} as const;

const one = { ...all, path: `${all.path}/{id}`, access: { roles: PATIENT, owns: { id: 'person' } } } as const;

export const additionalClients = operation({
  ...all,
  id: 'additionalClients',
  method: 'GET',
  input: listQuery,
  reply: listOf(wireMember),
});

export const addAdditionalClient = operation({
  ...all,
  id: 'addAdditionalClient',
  method: 'POST',
  input: z.strictObject(memberInput),
  reply: wireMember,
});

export const additionalClient = operation({
  ...one,
  id: 'additionalClient',
  method: 'GET',
  input: z.strictObject({ id }),
  reply: wireMember,
});

export const updateAdditionalClient = operation({
  ...one,
  id: 'updateAdditionalClient',
  method: 'PUT',
  input: z.strictObject({ id, ...memberInput }),
  reply: wireMember,
});

/** The person's consultations stay, under their name. */
export const deleteAdditionalClient = operation({
  ...one,
  id: 'deleteAdditionalClient',
  method: 'DELETE',
  input: z.strictObject({ id }),
  reply: nothing,
});

export const familyRelations = operation({
  ...all,
  id: 'familyRelations',
  origin: 'assumed',
  method: 'GET',
  path: '/api/v1/cp/profile/family-relations',
  input: listQuery,
  reply: listOf(z.strictObject({ id: relationTag, name: z.string() })),
});
