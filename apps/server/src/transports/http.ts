import { decodeQuery, defaultConfig, type Operation } from '@medcabinet/api/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { digestOf } from '../auth/secrets.ts';
import { bearerToken } from '../auth/sessions.ts';
import type { Endpoint } from '../calls/endpoint.ts';
import { isRecord } from '../calls/validation.ts';
import type { Services } from '../services.ts';

type Request = FastifyRequest<{ Params: Record<string, string> }>;

export function tokenHeaderOf({ family }: Operation): string {
  return family === 'health' ? defaultConfig.headers.healthAuthorization : defaultConfig.headers.authorization;
}

function inputOf(operation: Operation, request: Request): unknown {
  const decode = (text: string | Record<string, string>) => decodeQuery(operation.input, new URLSearchParams(text));
  const isGet = operation.method === 'GET';
  const query = isGet || operation.inQuery ? decode(request.url.replace(/^[^?]*/, '')) : {};
  const sent = isGet ? {} : (request.body ?? {});
  return isRecord(sent) ? { ...sent, ...query, ...decode(request.params) } : sent;
}

async function sendFile(reply: FastifyReply, file: File): Promise<Buffer> {
  reply.type(file.type).header('content-disposition', `attachment; filename*=UTF-8''${encodeURIComponent(file.name)}`);
  return Buffer.from(await file.arrayBuffer());
}

export function serveHttp(app: FastifyInstance, services: Services, endpoints: Endpoint<Operation>[]): void {
  for (const { declaration: operation, perform } of endpoints) {
    app.route({
      method: operation.method,
      url: operation.path.replaceAll(/\{(\w+)\}/g, ':$1'),
      config: { operation: operation.id },
      async handler(request: Request, reply) {
        const key = operation.idempotent && services.settings.hasExtensions && request.headers['idempotency-key'];
        const result = await perform(services, inputOf(operation, request), {
          token: bearerToken(request.headers[tokenHeaderOf(operation)]),
          address: request.ip,
          userAgent: request.headers['user-agent'],
          // A digest has a fixed length, so a key of any length fits an index.
          idempotencyKey: key ? digestOf(String(key)) : undefined,
        });
        return result instanceof File ? sendFile(reply, result) : result;
      },
    });
  }
}
