import { dateInZone, MOSCOW_ZONE } from '@medcabinet/domain';
import { and, eq, gt } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { countAttempt } from '../../auth/attempt-limits.ts';
import { sessions } from '../../auth/tables.ts';
import type { Call } from '../../calls/endpoint.ts';
import { found, Refusal } from '../../calls/refusal.ts';
import { contentDisposition } from '../../files/file-name.ts';
import { secondsLeftOf, signedPath } from '../../files/signed-links.ts';
import type { Services } from '../../services.ts';
import { archiveEntries } from './entries.ts';
import { zipOf } from './zip.ts';

const LIFETIME_SECONDS = 300;
const STALE_LINK = 'Ссылка на архив устарела. Запросите архив в кабинете ещё раз.';

/** The link's reader is a session, so that signing out or revoking the device ends it. */
export async function createArchiveLink(call: Call): Promise<string> {
  const { db, now, caller } = call;
  await countAttempt(call, 'archiveLinksByAccount', String(caller.accountId));
  const [session] = await db.select().from(sessions).where(eq(sessions.tokenHash, caller.tokenHash));
  return signedPath(call, 'archive', Math.floor(now() / 1000) + LIFETIME_SECONDS, found(session).id);
}

export function serveArchive(app: FastifyInstance, services: Services): void {
  const { db, now } = services;

  app.get<{ Querystring: Record<string, unknown> }>('/files/archive', async ({ method, query }, reply) => {
    const isSigned = (await secondsLeftOf(services, 'archive', query)) > 0;
    const isLive = and(eq(sessions.id, Number(query.reader)), gt(sessions.expiresAt, now()));
    const [session] = isSigned ? await db.select().from(sessions).where(isLive) : [];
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
