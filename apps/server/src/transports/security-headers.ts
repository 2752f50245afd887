import type { Server } from 'node:http';
import type { Settings } from '../startup/settings.ts';

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // React Aria and Radix add style elements as they run.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "manifest-src 'self'",
  "worker-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join(';');

const HEADERS = {
  // Only the pages and the files of the build, which hold nothing personal, say otherwise.
  'cache-control': 'no-store',
  'content-security-policy': CONTENT_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(self), microphone=(self), geolocation=(), payment=(), usb=()',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** Not in the demo, where it would bind `localhost` or a borrowed host to https for a year. */
const HTTPS_ONLY = { 'strict-transport-security': 'max-age=31536000; includeSubDomains' };

/** On the bare server, because long polling and the refusal of an unreadable address pass through no hook of Fastify. */
export function sendSecurityHeaders(server: Server, { mode }: Settings): void {
  const headers = Object.entries({ ...HEADERS, ...(mode === 'production' && HTTPS_ONLY) });
  server.prependListener('request', (_, response) => {
    for (const [name, value] of headers) response.setHeader(name, value);
  });
}
