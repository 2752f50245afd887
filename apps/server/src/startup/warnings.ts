import { callWarning } from '../video/settings.ts';
import { isLoopback } from './loopback.ts';
import type { Settings } from './settings.ts';

/** Settings with which production starts, though they are seldom what the operator wants. */
export function warningsAbout(settings: Settings): string[] {
  const gateway = URL.parse(settings.sms?.url ?? '');
  return [
    settings.trustedProxies.length === 0 &&
      'TRUSTED_PROXIES is not set, so all patients behind the proxy share the limits of one address. See docs/deployment.md.',
    gateway?.protocol === 'http:' &&
      !isLoopback(gateway.hostname) &&
      'SMS_URL is not https, so codes cross the network in the clear.',
    callWarning(settings),
  ].filter((warning): warning is string => Boolean(warning));
}
