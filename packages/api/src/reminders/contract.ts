import { REMINDER_CHANNELS } from '@medcabinet/domain';
import * as z from 'zod/mini';
import { operation, PATIENT } from '../declaration/declaration.ts';
import { text } from '../declaration/wire-types.ts';

const channel = z.enum(REMINDER_CHANNELS);
const hour = z.int().check(z.minimum(0), z.maximum(23));
const zone = text(64);

const settings = z.strictObject({
  appointment: channel,
  dose: channel,
  result: channel,
  reply: channel,
  time_zone: zone,
  has_quiet_hours: z.boolean(),
  quiet_from: hour,
  quiet_until: hour,
});

/** An account that has no zone yet takes the device's. */
export const reminderSettings = operation({
  id: 'reminderSettings',
  origin: 'extension',
  family: 'account',
  method: 'GET',
  path: '/api/v1/reminders',
  access: { roles: PATIENT },
  input: z.strictObject({ device_zone: z.optional(zone) }),
  reply: settings,
});

/** Changes only the fields that are given, so that a stale tab undoes nothing. */
export const changeReminderSettings = operation({
  id: 'changeReminderSettings',
  origin: 'extension',
  family: 'account',
  method: 'POST',
  path: '/api/v1/reminders',
  access: { roles: PATIENT },
  input: z.partial(settings),
  reply: settings,
});
