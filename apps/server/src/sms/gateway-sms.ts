import { describeSilence } from '../describe-silence.ts';
import { UnknownOutcome } from '../unknown-outcome.ts';
import { gatewayRequest } from './gateway-request.ts';
import type { SmsSettings } from './settings.ts';
import type { SmsPort } from './sms-port.ts';

const MAX_REPLY_LENGTH = 65_536;

async function beginningOf({ body }: Response): Promise<string> {
  let text = '';
  for await (const piece of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    text += piece;
    if (text.length >= MAX_REPLY_LENGTH) break;
  }
  return text;
}

function mayHaveArrived(error: unknown): boolean {
  const { name, cause } = error as { name?: string; cause?: { code?: string } };
  return name === 'TimeoutError' || cause?.code === 'UND_ERR_SOCKET' || cause?.code === 'ECONNRESET';
}

/**
 * Sends each message once, since a repeat may be a second SMS. Its errors are logged, so they quote neither the
 * request nor the reply: either may hold the gateway's key, the number or the code.
 */
export function createGatewaySms(settings: SmsSettings): SmsPort {
  const { successPattern, timeoutMs } = settings;

  async function problemOfSending(phone: string, text: string): Promise<string | undefined> {
    const { url, ...request } = gatewayRequest(settings, { phone, text });
    // A redirect would take the key and the code to an address that the operator did not name.
    const response = await fetch(url, { ...request, redirect: 'manual', signal: AbortSignal.timeout(timeoutMs) });
    if (response.ok && successPattern) {
      const isAccepted = successPattern.test(await beginningOf(response));
      return isAccepted ? undefined : 'gave a reply that does not match SMS_SUCCESS_PATTERN';
    }
    await response.body?.cancel();
    return response.ok ? undefined : `answered with status ${response.status}`;
  }

  return {
    async send(phone, text) {
      const problem = await problemOfSending(phone, text).catch((error: unknown) => {
        const silence = describeSilence(error, timeoutMs);
        if (mayHaveArrived(error)) throw new UnknownOutcome(`The SMS gateway ${silence}`);
        return silence;
      });
      if (problem) throw new Error(`The SMS gateway ${problem}`);
    },
  };
}
