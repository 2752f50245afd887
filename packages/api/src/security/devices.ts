import { failureOf, type Device } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { toInstant } from '../declaration/wire-types.ts';
import * as contract from './contract.ts';

export async function loadDevices(client: Client): Promise<Device[]> {
  const { data } = await client.call(contract.devices, {});
  return data.map((wire) => ({
    id: wire.id,
    kind: wire.kind,
    name: wire.name,
    browser: wire.browser ?? undefined,
    isCurrent: wire.is_current,
    signedInAt: toInstant(wire.signed_in_at),
    lastUsedAt: toInstant(wire.last_used_at),
  }));
}

/** A device that has signed out meanwhile is no failure. */
export async function revokeDevice(client: Client, id: number): Promise<void> {
  try {
    await client.call(contract.revokeDevice, { id });
  } catch (error) {
    if (failureOf(error).kind !== 'notFound') throw error;
  }
}

export async function revokeOtherDevices(client: Client): Promise<void> {
  await client.call(contract.revokeOtherDevices, {});
}
