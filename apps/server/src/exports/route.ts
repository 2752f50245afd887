import { Readable } from 'node:stream';
import { diaryFileName, formatDate, formatFullName, type ExportFormat } from '@medcabinet/domain';
import type { FastifyInstance } from 'fastify';
import { countAttempt } from '../auth/attempt-limits.ts';
import { Refusal } from '../calls/refusal.ts';
import { contentDisposition } from '../files/file-name.ts';
import { sessionOfLink } from '../files/session-links.ts';
import { logFault } from '../log-fault.ts';
import { presentPerson } from '../profile/present-person.ts';
import type { Services } from '../services.ts';
import { todayIn } from '../summary/patient-days.ts';
import { readingsCsv } from './csv/readings-csv.ts';
import { fhirBundle } from './fhir/bundle.ts';

const STALE_LINK = 'Ссылка на файл устарела. Скачайте его из кабинета ещё раз.';

const FORMATS = {
  csv: { title: 'Измерения', extension: 'csv', mediaType: 'text/csv; charset=utf-8', write: readingsCsv },
  fhir: {
    title: 'Дневник FHIR',
    extension: 'json',
    mediaType: 'application/fhir+json; charset=utf-8',
    write: fhirBundle,
  },
} satisfies Record<ExportFormat, object>;

interface ExportRoute {
  /** The signature covers both, so they are as the server wrote them. */
  Params: { personId: string; format: ExportFormat };
  Querystring: Record<string, unknown>;
}

export const exportId = (personId: string, format: ExportFormat) => `export/${personId}/${format}`;

export function serveExports(app: FastifyInstance, services: Services): void {
  app.get<ExportRoute>('/files/export/:personId/:format', async ({ method, params, query }, reply) => {
    const session = await sessionOfLink(services, exportId(params.personId, params.format), query);
    if (!session) throw new Refusal(410, { message: STALE_LINK });
    const [now, timeZone] = [services.now(), String(query.timeZone)];
    const person = await presentPerson(services.db, Number(params.personId));
    const { title, extension, mediaType, write } = FORMATS[params.format];
    const name = diaryFileName(title, person, formatDate(todayIn(timeZone, now)), extension);
    const headers = { 'content-type': mediaType, 'content-disposition': contentDisposition('attachment', name) };
    if (method === 'HEAD') return reply.headers(headers).send();

    await countAttempt(services, 'exportDownloadsByAccount', String(session.accountId));
    const text = write(services.db, { personId: person.id, personName: formatFullName(person), timeZone, now });
    // A fault halfway cuts the connection, so the browser reports a failed download and keeps no short file.
    const content = Readable.from(text, { objectMode: false }).on('error', (error) => logFault('export', error));
    return reply.headers(headers).send(content);
  });
}
