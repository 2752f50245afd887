import type { ReminderChannel, ReminderSettings, ReminderTopic } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import type { ReplyOf } from '../declaration/declaration.ts';
import * as calls from './contract.ts';

type Read = Omit<ReplyOf<typeof calls.reminderSettings>, ReminderTopic> &
  Record<ReminderTopic, ReminderChannel | 'unknown'>;

function toSettings(wire: Read): ReminderSettings {
  function channelOf(topic: ReminderTopic) {
    const channel = wire[topic];
    // Showing any of ours in its place would promise the patient something untrue.
    if (channel === 'unknown') throw new Error('The back end sends reminders in a way that this build does not know');
    return channel;
  }
  return {
    appointment: channelOf('appointment'),
    dose: channelOf('dose'),
    result: channelOf('result'),
    reply: channelOf('reply'),
    timeZone: wire.time_zone,
    hasQuietHours: wire.has_quiet_hours,
    quietFrom: wire.quiet_from,
    quietUntil: wire.quiet_until,
  };
}

/** Null where the back end sends no reminders. */
export async function loadReminderSettings(client: Client, deviceZone: string): Promise<ReminderSettings | null> {
  if (!(await client.supports('reminders'))) return null;
  return toSettings(await client.call(calls.reminderSettings, { device_zone: deviceZone }));
}

export async function changeReminderSettings(client: Client, changes: Partial<ReminderSettings>) {
  const { timeZone, hasQuietHours, quietFrom, quietUntil, ...channels } = changes;
  const quiet = { has_quiet_hours: hasQuietHours, quiet_from: quietFrom, quiet_until: quietUntil };
  return toSettings(await client.call(calls.changeReminderSettings, { ...channels, ...quiet, time_zone: timeZone }));
}
