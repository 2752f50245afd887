import type { Specialist } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Tolerated } from '../client/decode.ts';
import type { Config } from '../config/defaults.ts';
import { id } from '../declaration/wire-types.ts';
import { toPictureLink } from '../files/wire.ts';
import { toSpecialist, wireSpecialist } from '../profile/wire.ts';

export const wireListedSpecialist = z.strictObject({
  ...wireSpecialist.shape,
  avatar_path: z.nullish(z.string()),
  is_favorite: z.nullish(z.literal([0, 1, false, true])),
});

export const wireSpecialistDetails = z.strictObject({
  ...wireListedSpecialist.shape,
  medical_area_ids: z.nullish(z.array(id)),
  /** A text about the specialist. The years are in `work_experience`. */
  experience: z.nullish(z.string()),
  education: z.nullish(z.string()),
});

export const toListedSpecialist = (
  wire: Tolerated<z.output<typeof wireListedSpecialist>>,
  { origins }: Config,
): Specialist => ({
  ...toSpecialist(wire),
  avatarUrl: toPictureLink(wire.avatar_path, origins.crm),
  isFavourite: Boolean(wire.is_favorite),
});
