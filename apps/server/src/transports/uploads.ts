import multipart, { type MultipartFile } from '@fastify/multipart';
import { decodeQuery, type Operation } from '@medcabinet/api/contract';
import { formatFileSize } from '@medcabinet/domain';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { admit } from '../auth/access-rule.ts';
import { bearerToken, type Caller } from '../auth/sessions.ts';
import { Refusal } from '../calls/refusal.ts';
import { MAX_REQUEST_BYTES } from '../calls/validation.ts';
import { checkQuota } from '../files/quota.ts';
import { isStorageFault } from '../files/storage-faults.ts';
import { streamToStore, type StreamedFile } from '../files/streamed-file.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { ONLY_JSON } from './http-errors.ts';
import { tokenHeaderOf } from './http.ts';
import { allowSlowUpload } from './request-deadline.ts';

const MAX_FIELDS = 20;
/** For one account. The quota counts a file only once it is whole. */
const STREAMS_AT_ONCE = 3;
const TOO_MANY_STREAMS = 'Дождитесь, пока загрузятся предыдущие файлы, и повторите.';

const unreadable = () => new Refusal(400, { message: 'Не удалось прочитать файл. Отправьте его ещё раз.' });

const tooLarge = (maxBytes: number) =>
  new Refusal(413, { message: `Файл не загружен. Максимальный размер\u00a0— ${formatFileSize(maxBytes)}.` });

/** A browser reads a refusal only once it has sent the whole file. */
function discardRest({ raw }: FastifyRequest) {
  raw.unpipe();
  raw.resume();
}

/** Turns the multipart body of a call that takes a file into its input. */
export function acceptUploads(app: FastifyInstance, services: Services, operations: Operation[]): void {
  const routeOf = ({ method, path }: Operation) => `${method} ${path.replaceAll(/\{(\w+)\}/g, ':$1')}`;
  const byRoute = new Map(operations.map((operation) => [routeOf(operation), operation]));
  const streamed = new WeakMap<FastifyRequest, StreamedFile>();
  const streamsByAccount = new Map<number, number>();

  async function streamFile(request: FastifyRequest, { accountId }: Caller, part: MultipartFile) {
    await checkQuota(services, accountId, Number(request.headers['content-length'] ?? 0));
    const count = (change: number) => {
      const streams = (streamsByAccount.get(accountId) ?? 0) + change;
      if (streams > 0) streamsByAccount.set(accountId, streams);
      else streamsByAccount.delete(accountId);
      return streams;
    };
    try {
      if (count(1) > STREAMS_AT_ONCE) throw new Refusal(429, { message: TOO_MANY_STREAMS });
      const file = await streamToStore(services, part.filename, part.file);
      streamed.set(request, file);
      if (part.file.truncated) throw new app.multipartErrors.RequestFileTooLargeError();
      return file;
    } finally {
      count(-1);
    }
  }

  async function readForm(request: FastifyRequest, operation: Operation, fileSize: number, token?: string) {
    const fields = new URLSearchParams();
    const files: [string, File][] = [];
    const limits = { fileSize, files: 1, fields: MAX_FIELDS, fieldSize: MAX_REQUEST_BYTES };
    for await (const part of request.parts({ limits })) {
      if (part.type === 'field') {
        fields.append(part.fieldname, String(part.value));
        continue;
      }
      // The fields come first, so a file for somebody else's diary never reaches the disk.
      const caller =
        operation.streamsFile && (await admit(services, operation, token, decodeQuery(operation.input, fields)));
      const file = caller
        ? await streamFile(request, caller, part)
        : new File([new Uint8Array(await part.toBuffer())], part.filename);
      files.push([part.fieldname, file]);
    }
    return { ...decodeQuery(operation.input, fields), ...Object.fromEntries(files) };
  }

  app.register(multipart);
  app.addHook('preHandler', async (request) => {
    if (!request.isMultipart()) return;
    const operation = byRoute.get(`${request.method} ${request.routeOptions.url}`);
    const maxBytes = operation?.maxFileBytes;
    if (!operation || !maxBytes) throw new Refusal(415, { message: ONLY_JSON });
    const token = bearerToken(request.headers[tokenHeaderOf(operation)]);
    // Before the body is read, so that a stranger cannot make the server hold a file in memory.
    await admit(services, operation, token, {});
    if (Number(request.headers['content-length']) > maxBytes + MAX_REQUEST_BYTES) throw tooLarge(maxBytes);
    allowSlowUpload(request.raw);
    request.body = await readForm(request, operation, maxBytes, token).catch((error: unknown) => {
      discardRest(request);
      if (error instanceof Refusal || isStorageFault(error)) throw error;
      throw error instanceof app.multipartErrors.RequestFileTooLargeError ? tooLarge(maxBytes) : unreadable();
    });
  });
  app.addHook('onSend', async (request) => {
    const file = streamed.get(request);
    if (!file || file.isKept) return;
    await services.fileStore.remove(file.stored.key).catch((error: unknown) => logFault('file removal', error));
  });
}
