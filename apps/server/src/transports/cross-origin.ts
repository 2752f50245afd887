import type { IncomingHttpHeaders } from 'node:http';
import cors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../startup/settings.ts';

/** The longest that Chromium keeps the answer to a preflight. */
const PREFLIGHT_SECONDS = 7200;

export const cabinetOrigins = ({ cabinetUrls }: Settings) => cabinetUrls.map((url) => new URL(url).origin);

/** Tokens travel in headers, so cookies are never allowed. A preflight gets the header names that it asks for. */
export const corsOptions = (settings: Settings) => ({
  origin: cabinetOrigins(settings),
  methods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE'],
  exposedHeaders: ['retry-after', 'content-disposition'],
  maxAge: PREFLIGHT_SECONDS,
});

export function allowListedCabinets(app: FastifyInstance, settings: Settings): void {
  if (settings.cabinetUrls.length > 0) app.register(cors, { ...corsOptions(settings), strictPreflight: false });
}

/** CORS does not cover a WebSocket, so the server itself turns other sites away. Only a browser sends an origin. */
export function mayOpenSocket(settings: Settings, { headers: { origin, host } }: { headers: IncomingHttpHeaders }) {
  if (origin === undefined) return true;
  return [`http://${host}`, `https://${host}`, settings.publicOrigin, ...cabinetOrigins(settings)].includes(origin);
}
