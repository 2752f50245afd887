import { dateInZone, MOSCOW_ZONE } from '@medcabinet/domain';
import type { FastifyInstance } from 'fastify';
import { countAttempt } from '../../auth/attempt-limits.ts';
import type { Call } from '../../calls/endpoint.ts';
import { Refusal } from '../../calls/refusal.ts';
import { contentDisposition } from '../../files/file-name.ts';
import { sessionLinkTo, sessionOfLink } from '../../files/session-links.ts';
import type { Services } from '../../services.ts';
import { archiveEntries } from './entries.ts';
import { zipOf } from './zip.ts';

const STALE_LINK = 'Ссылка на архив устарела. Запросите архив в кабинете ещё раз.';

export async function createArchiveLink(call: Call): Promise<string> {
  await countAttempt(call, 'archiveLinksByAccount', String(call.caller.accountId));
  return sessionLinkTo(call, 'archive');
}

export function serveArchive(app: FastifyInstance, services: Services): void {
  const { now } = services;

  app.get<{ Querystring: Record<string, unknown> }>('/files/archive', async ({ method, query }, reply) => {
    const session = await sessionOfLink(services, 'archive', query);
    if (!session) throw new Refusal(410, { message: STALE_LINK });

    const headers = {
      'content-type': 'application/zip',
      'content-disposition': contentDisposition('attachment', `Мои данные ${dateInZone(now(), MOSCOW_ZONE)}.zip`),
    };
    if (method === 'HEAD') return reply.headers(headers).send();
    await countAttempt(services, 'archiveDownloadsByAccount', String(session.accountId));
    const entries = await archiveEntries(services, session.accountId);
    return reply.headers(headers).send(zipOf(entries, now()));
  });
}
