import { MAX_DEVICE_DETAIL_LENGTH } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { id, text } from '../declaration/wire-types.ts';
import { inquiryFields } from '../questions/wire.ts';
import { wireTask } from '../tasks/wire.ts';

const deviceDetail = z.optional(text(MAX_DEVICE_DETAIL_LENGTH));

/** Needs no card. `service_id` is a service that the appeal is about, or `ids.supportService` for the cabinet itself. */
export const createAppeal = operation({
  id: 'createAppeal',
  origin: 'assumed',
  family: 'crm',
  method: 'POST',
  path: '/api/v1/cp/support',
  timeoutSeconds: 60,
  idempotent: true,
  access: { roles: PATIENT },
  input: z.strictObject({
    ...inquiryFields,
    service_id: id,
    tech_os: deviceDetail,
    tech_smartphone: deviceDetail,
    tech_mp_version: deviceDetail,
  }),
  reply: wireTask,
});
