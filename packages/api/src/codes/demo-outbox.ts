import { normalizeEmail } from '@medcabinet/domain';
import { demoOutbox } from '../auth/contract.ts';
import type { Client } from '../client/client.ts';

/** The text of the newest SMS or letter that the demo would have sent to this phone or address. */
export async function readDemoMessage(client: Client, recipient: string): Promise<string | undefined> {
  const address = recipient.includes('@') ? normalizeEmail(recipient) : recipient;
  return (await client.call(demoOutbox, {})).find(({ to }) => to.replace(/^\+/, '') === address)?.text;
}
