import { extname } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../calls/refusal.ts';
import { cabinetPage } from './cabinet-page.ts';

export interface Sites {
  cabinet: string;
  desk: string;
}

const NEVER_A_PAGE = /^(api|assets|demo|fias|files|graphql)(\/|$)/;

const takesHtml = (accept = '*/*') => /text\/html|\*\/\*/.test(accept);

/** Serves the two built single-page applications: the desk under `/desk`, and the cabinet everywhere else. */
export function servePages(app: FastifyInstance, sites: Sites, configOf: () => unknown): void {
  const sendCabinet = cabinetPage(sites.cabinet, configOf);
  app.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    cacheControl: false,
    dotfiles: 'ignore',
    setHeaders(reply) {
      const isHashed = /^(\/desk)?\/assets\//.test(reply.request.url);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const { params, headers } = request;
    if (params['*'] === 'index.html') return sendCabinet(request, reply);
    const path = params['*'].replace(/^desk(\/|$)/, '');
    const root = path === params['*'] ? sites.cabinet : sites.desk;
    if (extname(path)) return reply.sendFile(path, root);
    if (NEVER_A_PAGE.test(path) || (path !== '' && !takesHtml(headers.accept))) throw notFound();
    return root === sites.cabinet ? sendCabinet(request, reply) : reply.sendFile('index.html', root);
  });
}
