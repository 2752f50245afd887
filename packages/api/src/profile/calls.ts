import type { Profile } from '@medcabinet/domain';
import type { Client } from '../client/client.ts';
import { profile } from './contract.ts';
import { toProfile } from './wire.ts';

export async function loadProfile(client: Client): Promise<Profile> {
  return toProfile(await client.call(profile, {}));
}
