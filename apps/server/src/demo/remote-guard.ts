import type { IncomingHttpHeaders } from 'node:http';
import type { Settings } from '../startup/settings.ts';
import { isLoopback } from '../startup/loopback.ts';

export const REMOTE_DEMO_REFUSAL =
  'Демонстрационный сервер отвечает только на том компьютере, где он запущен. Чтобы открыть его другим, задайте ALLOW_REMOTE_DEMO=on.';

/** A proxy in front, or another site's name pointed at this machine, would hand out the demo's codes and passwords. */
export function mayReachDemo(settings: Settings, { headers }: { headers: IncomingHttpHeaders }): boolean {
  if (settings.mode !== 'demo' || settings.allowsRemoteDemo) return true;
  const isForwarded = Object.keys(headers).some((name) => /^(forwarded|x-forwarded-.+|x-real-ip)$/.test(name));
  return !isForwarded && isLoopback(headers.host?.replace(/:\d+$/, '') ?? '');
}
