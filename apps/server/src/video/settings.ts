import { readChoice, type Environment } from '../startup/environment.ts';
import { StartupError } from '../startup/startup-error.ts';

export interface CallSettings {
  stunUrls: string[];
  turn: { urls: string[]; secret: string } | undefined;
  /** Every call goes through TURN, so that neither side learns the other's address. */
  isRelayOnly: boolean;
}

const HOST = String.raw`([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?`;
const FORMS = {
  STUN_URLS: { pattern: new RegExp(`^stuns?:${HOST}$`, 'i'), example: 'stun:turn.example.org:3478' },
  TURN_URLS: {
    pattern: new RegExp(String.raw`^turns?:${HOST}(\?transport=(udp|tcp))?$`, 'i'),
    example: 'turn:turn.example.org:3478 or turns:turn.example.org:443?transport=tcp',
  },
};

function readUrls(env: Environment, name: keyof typeof FORMS): string[] {
  const urls = (env[name] ?? '').split(/[\s,]+/).filter(Boolean);
  const { pattern, example } = FORMS[name];
  // The value is not repeated, because a wrong one may hold a password.
  if (urls.some((url) => !pattern.test(url))) throw new StartupError(`${name} must list addresses like ${example}.`);
  return urls;
}

/** No server is built in: a public one would learn the address of every patient who is called. */
export function readCallSettings(env: Environment): CallSettings {
  const urls = readUrls(env, 'TURN_URLS');
  const secret = env.TURN_SECRET;
  const isRelayOnly = readChoice(env, 'TURN_ONLY', ['off', 'on']) === 'on';
  if (urls.length > 0 && !secret) throw new StartupError('TURN_URLS is set, but TURN_SECRET is not.');
  if (urls.length === 0 && (secret || isRelayOnly)) {
    throw new StartupError(`${secret ? 'TURN_SECRET' : 'TURN_ONLY'} is set, but TURN_URLS is not.`);
  }
  return { stunUrls: readUrls(env, 'STUN_URLS'), turn: secret ? { urls, secret } : undefined, isRelayOnly };
}

/** A line for the operator, or nothing. */
export function callWarning(settings: { mode: string; hasExtensions: boolean; calls: CallSettings }): string {
  return settings.mode === 'production' && settings.hasExtensions && !settings.calls.turn
    ? 'TURN_URLS is not set, so video calls will fail for most patients outside this network. See docs/calls.md.'
    : '';
}
