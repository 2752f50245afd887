import { randomUUID } from 'node:crypto';
import fastify, { type FastifyInstance } from 'fastify';
import { notFound, Refusal } from './calls/refusal.ts';
import { MAX_REQUEST_BYTES } from './calls/validation.ts';
import { demoConfig } from './demo/config.ts';
import { mayReachDemo, REMOTE_DEMO_REFUSAL } from './demo/remote-guard.ts';
import { endpoints } from './endpoints.ts';
import { serveExports } from './exports/route.ts';
import { serveFiles } from './files/routes.ts';
import { folders } from './folders.ts';
import { serveMetrics } from './monitoring/metrics-route.ts';
import { serveReadiness } from './monitoring/readiness.ts';
import { watchTraffic } from './monitoring/traffic.ts';
import { servePaymentRoutes } from './payments/routes.ts';
import { serveArchive } from './privacy/archive/route.ts';
import type { Services } from './services.ts';
import { allowListedCabinets } from './transports/cross-origin.ts';
import { createChatSchema, serveGraphql } from './transports/graphql.ts';
import { sendRefusal } from './transports/http-errors.ts';
import { serveHttp } from './transports/http.ts';
import { describeApi } from './transports/openapi.ts';
import { servePages, type Sites } from './transports/pages.ts';
import { limitRequestTime } from './transports/request-deadline.ts';
import { sendSecurityHeaders } from './transports/security-headers.ts';
import { serveSockets } from './transports/sockets.ts';
import { acceptUploads } from './transports/uploads.ts';
import { serveWebManifest } from './transports/web-manifest.ts';

function acceptOnlyJson(app: FastifyInstance) {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null);
    else void parseJson(request, body, done);
  });
}

export function createServer(services: Services, sites: Sites = folders, isDraining = () => false): FastifyInstance {
  const { settings } = services;
  const app = fastify({
    bodyLimit: MAX_REQUEST_BYTES,
    frameworkErrors: sendRefusal,
    genReqId: () => randomUUID(),
    // A request that comes on an open connection while the server closes is still served.
    return503OnClosing: false,
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
  });
  const traffic = watchTraffic();
  traffic.watchRequests(app);
  const chatSchema = createChatSchema(services, traffic.watchCalls('chat', endpoints.chat));
  const operations = endpoints.http.map(({ declaration }) => declaration);
  const apiDescription = describeApi(operations);
  const configOf = () =>
    settings.mode === 'demo' ? { ...demoConfig, ...settings.config } : { ...settings.config, demo: false };

  acceptOnlyJson(app);
  allowListedCabinets(app, settings);
  app.setErrorHandler(sendRefusal);
  app.setNotFoundHandler((request, reply) => sendRefusal(notFound(), request, reply));
  app.addHook('onRequest', async (request) => {
    if (!mayReachDemo(settings, request)) throw new Refusal(403, { message: REMOTE_DEMO_REFUSAL });
  });

  app.register(async (routes) => {
    acceptUploads(routes, services, operations);
    routes.get('/healthz', async () => ({ status: 'ok' }));
    serveReadiness(routes, services, isDraining);
    serveMetrics(routes, services);
    routes.get('/config.json', async () => configOf());
    routes.get('/openapi.json', async () => apiDescription);
    serveWebManifest(routes, sites.cabinet, settings.config);
    serveHttp(routes, services, endpoints.http);
    serveGraphql(routes, chatSchema);
    serveExports(routes, services);
    serveFiles(routes, services);
    serveArchive(routes, services);
    servePaymentRoutes(routes, services);
    servePages(routes, sites, configOf);
  });
  serveSockets(app, services, chatSchema, traffic.watchCalls('health', endpoints.health), traffic);
  // After the sockets, which hide their requests from the listeners that came before them.
  limitRequestTime(app.server);
  sendSecurityHeaders(app.server, settings);
  return app;
}
