import { buildRequest, operations, type Config } from '@medcabinet/api/contract';
import { isRecord } from '../calls/validation.ts';
import { StartupError } from '../startup/startup-error.ts';
import { describeAnswer, type Answer } from './answer.ts';
import { askHttp } from './ask-http.ts';

export interface Credentials {
  login: string;
  password: string;
}

const CHECK_ADDRESS = 'Check the address, and origins.account and paths.login in --config.';

function failureOf(answer: Answer, url: string): string {
  const said = describeAnswer(answer);
  if (answer.kind === 'unreachable' || answer.kind === 'silence') return `Cannot reach ${url}: ${said}.`;
  if (answer.kind === 'redirect') return `Cannot sign in at ${url}: ${said}. Give the final address.`;
  if (answer.kind === 'reply') return `Cannot sign in at ${url}: the reply has no "token". ${CHECK_ADDRESS}`;
  const status = answer.kind === 'refusal' ? (answer.status ?? 401) : 404;
  if (status === 429) return `Cannot sign in at ${url}: too many attempts (429). Try again later.`;
  if ([404, 405, 501].includes(status)) return `${url} is not this API's sign-in: ${said}. ${CHECK_ADDRESS}`;
  if (status >= 500) return `Cannot sign in at ${url}: ${said}.`;
  return `The login or the password was refused at ${url}: ${said}.`;
}

/** Tried once, since a back end counts wrong passwords. */
export async function signIn(config: Config, credentials: Credentials, timeoutMs: number) {
  const request = buildRequest(config, operations.login, { ...credentials }, undefined);
  const answer = await askHttp(request, timeoutMs);
  const token = answer.kind === 'reply' && isRecord(answer.body) ? answer.body.token : undefined;
  if (typeof token === 'string' && token) return { token, answer };
  throw new StartupError(failureOf(answer, request.url));
}
