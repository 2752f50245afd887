import { AREA_KINDS, staffLimits } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { ADMIN, operation, STAFF } from '../declaration/declaration.ts';
import { id, listOf, nothing, text } from '../declaration/wire-types.ts';

/** Ours alone, so the fields are those of the domain's drafts, whose rules judge them. */
const desk = { origin: 'extension', family: 'account', access: { roles: ADMIN } } as const;

const words = text(5000);
const ids = z.array(id).check(z.maxLength(1000));
const saved = z.strictObject({ id });

const member = {
  lastName: words,
  firstName: words,
  middleName: words,
  email: words,
  speciality: words,
  yearsOfPractice: z.nullable(z.int()),
  education: words,
  about: words,
  areaIds: ids,
  topicIds: ids,
  isAdmin: z.boolean(),
  isActive: z.boolean(),
};

const area = { name: words, kind: z.enum(AREA_KINDS) };

export const deskStaff = operation({
  ...desk,
  id: 'deskStaff',
  method: 'GET',
  path: '/api/v1/desk/staff',
  input: nothing,
  reply: listOf(z.strictObject({ id, ...member, weeklyMinutes: z.int(), hasSecondFactor: z.boolean() })),
});

/**
 * Changes the member named by `staff_id`, or else adds one, who needs a `password`. Addresses are unique, so a repeat
 * makes no twin. Switching off is refused with a 409 that names their open tasks under `errors["tasks.ID"]`.
 */
export const deskSaveStaff = operation({
  ...desk,
  id: 'deskSaveStaff',
  method: 'POST',
  path: '/api/v1/desk/staff',
  access: { roles: ADMIN, owns: { staff_id: 'staff' } },
  input: z.strictObject({ staff_id: z.optional(id), ...member, password: z.optional(words) }),
  reply: saved,
});

/** Signs the caller out everywhere else. */
export const deskChangePassword = operation({
  ...desk,
  id: 'deskChangePassword',
  method: 'POST',
  path: '/api/v1/desk/me/password',
  access: { roles: STAFF },
  input: z.strictObject({ old_password: words, new_password: words }),
  reply: nothing,
});

export const deskAreas = operation({
  ...desk,
  id: 'deskAreas',
  method: 'GET',
  path: '/api/v1/desk/areas',
  input: nothing,
  reply: listOf(z.strictObject({ id, ...area, topics: z.array(z.strictObject({ id, name: words })) })),
});

/** A stored topic that is not listed is removed. */
export const deskSaveArea = operation({
  ...desk,
  id: 'deskSaveArea',
  method: 'POST',
  path: '/api/v1/desk/areas',
  input: z.strictObject({
    area_id: z.optional(id),
    ...area,
    topics: z.array(z.strictObject({ id: z.optional(id), name: words })).check(z.maxLength(staffLimits.topics)),
  }),
  reply: saved,
});
