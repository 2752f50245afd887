import { failureMessages } from '@medcabinet/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal, toRefusal } from '../calls/refusal.ts';
import { isRecord } from '../calls/validation.ts';
import { operationOf } from '../monitoring/traffic.ts';

export const ONLY_JSON = 'Тело запроса должно быть в формате JSON.';

const MESSAGES: Record<number, string> = {
  400: 'Не удалось прочитать запрос: неверный адрес или JSON.',
  403: failureMessages.forbidden,
  413: failureMessages.tooLarge,
  415: ONLY_JSON,
};

/** Fastify and its plugins refuse some requests themselves, in English. */
function frameworkRefusal(error: unknown): Refusal | undefined {
  const status = isRecord(error) ? error.statusCode : undefined;
  if (typeof status !== 'number' || status < 400 || status >= 500) return undefined;
  return new Refusal(status, { message: MESSAGES[status] ?? failureMessages.refused });
}

export function sendRefusal(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = frameworkRefusal(error) ?? toRefusal(error, operationOf(request), request.id);
  if (refusal.retryAfterSeconds) reply.header('retry-after', refusal.retryAfterSeconds);
  if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
  reply.status(refusal.status).send(refusal.reply);
}
