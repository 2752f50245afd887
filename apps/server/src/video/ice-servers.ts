import { createHmac } from 'node:crypto';
import type { Instant } from '@medcabinet/domain';
import { toSeconds } from '../calls/wire-values.ts';
import type { CallSettings } from './settings.ts';

const CREDENTIAL_LIFE_MS = 60 * 60_000;

/** TURN credentials in the form that coturn checks under `use-auth-secret`. They name the call, never a person. */
export function iceServersFor({ stunUrls, turn }: CallSettings, callId: number, now: Instant) {
  const username = `${toSeconds(now + CREDENTIAL_LIFE_MS)}:call-${callId}`;
  return [
    ...(stunUrls.length > 0 ? [{ urls: stunUrls }] : []),
    ...(turn
      ? [{ urls: turn.urls, username, credential: createHmac('sha1', turn.secret).update(username).digest('base64') }]
      : []),
  ];
}
