import multipart from '@fastify/multipart';
import { decodeQuery, type Operation } from '@medcabinet/api/contract';
import { formatFileSize } from '@medcabinet/domain';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { admit } from '../auth/access-rule.ts';
import { bearerToken } from '../auth/sessions.ts';
import { Refusal } from '../calls/refusal.ts';
import { MAX_REQUEST_BYTES } from '../calls/validation.ts';
import type { Services } from '../services.ts';
import { ONLY_JSON } from './http-errors.ts';
import { tokenHeaderOf } from './http.ts';

const MAX_FIELDS = 20;

const unreadable = () => new Refusal(400, { message: 'Не удалось прочитать файл. Отправьте его ещё раз.' });

const tooLarge = (maxBytes: number) =>
  new Refusal(413, { message: `Файл не загружен. Максимальный размер\u00a0— ${formatFileSize(maxBytes)}.` });

async function readForm(request: FastifyRequest, operation: Operation, fileSize: number) {
  const fields = new URLSearchParams();
  const files: [string, File][] = [];
  const limits = { fileSize, files: 1, fields: MAX_FIELDS, fieldSize: MAX_REQUEST_BYTES };
  for await (const part of request.parts({ limits })) {
    if (part.type === 'field') fields.append(part.fieldname, String(part.value));
    else files.push([part.fieldname, new File([new Uint8Array(await part.toBuffer())], part.filename)]);
  }
  return { ...decodeQuery(operation.input, fields), ...Object.fromEntries(files) };
}

/** Turns the multipart body of a call that takes a file into its input. */
export function acceptUploads(app: FastifyInstance, services: Services, operations: Operation[]): void {
  const routeOf = ({ method, path }: Operation) => `${method} ${path.replaceAll(/\{(\w+)\}/g, ':$1')}`;
  const byRoute = new Map(operations.map((operation) => [routeOf(operation), operation]));

  app.register(multipart);
  app.addHook('preHandler', async (request) => {
    if (!request.isMultipart()) return;
    const operation = byRoute.get(`${request.method} ${request.routeOptions.url}`);
    const maxBytes = operation?.maxFileBytes;
    if (!operation || !maxBytes) throw new Refusal(415, { message: ONLY_JSON });
    // Before the body is read, so that a stranger cannot make the server hold a file in memory.
    await admit(services, operation, bearerToken(request.headers[tokenHeaderOf(operation)]), {});
    if (Number(request.headers['content-length']) > maxBytes + MAX_REQUEST_BYTES) throw tooLarge(maxBytes);
    request.body = await readForm(request, operation, maxBytes).catch((error: unknown) => {
      throw error instanceof app.multipartErrors.RequestFileTooLargeError ? tooLarge(maxBytes) : unreadable();
    });
  });
}
