import type { Client } from '@medcabinet/api';
import type { CodeConfirmationServices } from '@medcabinet/flows';
import { holdLoader } from '../app/hold-loader.ts';

/** Resolves with a token for one request, or with nothing where the back end has no captcha of this kind. */
type CaptchaProvider = (client: Client) => Promise<string | undefined>;

const selfHosted: CaptchaProvider = async (client) =>
  (await client.supports('captcha')) ? (await import('./altcha.ts')).solveAltcha(client) : undefined;

/** What every flow with a code needs, whatever the code is for. Another captcha provider plugs in here. */
export function codeServices(
  client: Client,
  request: CodeConfirmationServices['requestCode'],
  captcha = selfHosted,
): Pick<CodeConfirmationServices, 'now' | 'solveCaptcha' | 'requestCode'> {
  return {
    now: () => Date.now(),
    solveCaptcha: () => captcha(client),
    requestCode: (recipient, captchaToken) => holdLoader(request(recipient, captchaToken)),
  };
}
