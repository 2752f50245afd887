import { normalizeEmail } from '@medcabinet/domain';
import { demoOutbox } from '../auth/contract.ts';
import type { Client } from '../client/client.ts';

/** The text of the newest code that the demo would have sent to this phone or address. A reminder may be newer. */
export async function readDemoMessage(client: Client, recipient: string): Promise<string | undefined> {
  const address = recipient.includes('@') ? normalizeEmail(recipient) : recipient;
  const sent = await client.call(demoOutbox, {});
  return sent.find(({ to, text }) => to.replace(/^\+/, '') === address && text.startsWith('Код'))?.text;
}
