import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { found, Refusal } from '../calls/refusal.ts';
import { recordSighting } from '../privacy/log/record-sighting.ts';
import type { Services } from '../services.ts';
import { hasLostAccess } from './access.ts';
import { byteRangeOf } from './byte-range.ts';
import { contentDisposition } from './file-name.ts';
import { secondsLeftOf } from './signed-links.ts';
import { files } from './tables.ts';

const staleLink = () =>
  new Refusal(410, { message: 'Ссылка на файл устарела. Обновите страницу кабинета и откройте файл снова.' });

/** What a browser may show in place. Everything else is only ever downloaded. */
const SHOWN_IN_PLACE = /^(image\/(jpeg|png|gif|webp|avif)$|audio\/|video\/)/;

interface FileRoute {
  Params: { id: string };
  Querystring: Record<string, unknown>;
}

export function serveFiles(app: FastifyInstance, services: Services): void {
  app.get<FileRoute>('/files/:id', async ({ params, query, headers }, reply) => {
    if ((await secondsLeftOf(services, params.id, query)) === 0) throw staleLink();
    const [row] = await services.db
      .select()
      .from(files)
      .where(eq(files.id, Number(params.id)));
    const { id, accountId, key, name, mediaType, size } = found(row);
    const reader = Number(query.reader ?? accountId);
    if (reader !== accountId) {
      if (await hasLostAccess(services.db, reader, accountId)) throw staleLink();
      await recordSighting(services, reader, { kind: 'file', subject: 'file', ids: [id] });
    }
    const range = byteRangeOf(headers.range, size);
    if (range === 'unsatisfiable') return reply.code(416).header('content-range', `bytes */${size}`).send();
    const content = await services.fileStore.read(key, range);
    if (range) reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
    return reply
      .headers({
        'content-type': mediaType,
        'content-length': range ? range.end - range.start + 1 : size,
        'content-disposition': contentDisposition(SHOWN_IN_PLACE.test(mediaType) ? 'inline' : 'attachment', name),
        'accept-ranges': 'bytes',
        // Whatever the file holds, a browser that opens it runs none of it.
        'content-security-policy': "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; sandbox",
        // The cabinet may be served from another origin, and the signature is what guards the file.
        'cross-origin-resource-policy': 'cross-origin',
      })
      .send(content);
  });
}
