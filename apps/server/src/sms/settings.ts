import { readChoice, readWholeNumber, type Environment } from '../startup/environment.ts';
import { StartupError } from '../startup/startup-error.ts';
import { gatewayRequest, type RequestTemplate } from './gateway-request.ts';

export interface SmsSettings extends RequestTemplate {
  /** What the reply of an accepted message matches, since many gateways answer 200 with an error in the body. */
  successPattern?: RegExp;
  timeoutMs: number;
  /** Messages in a Moscow day, from all instances together. */
  dailyCap: number;
}

/** Well within the 30 s that the cabinet waits for a code request. */
const TIMEOUT_MS = 15_000;

const DEPENDENT_NAMES = ['SMS_METHOD', 'SMS_HEADERS', 'SMS_BODY', 'SMS_BODY_FORMAT', 'SMS_SUCCESS_PATTERN'];

/** Neither the value nor the parser's own message, which quotes it, is repeated: it may hold the gateway's key. */
function parsed<Value>(parse: () => Value, problem: string): Value {
  try {
    return parse();
  } catch {
    throw new StartupError(problem);
  }
}

function readUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.host.includes('{')) {
    throw new StartupError('SMS_URL must be an http or https address, with placeholders only in its path or query.');
  }
  if (url.username || url.password) {
    throw new StartupError('SMS_URL must hold no user or password. Put an Authorization header in SMS_HEADERS.');
  }
  return text;
}

function readHeaders(text: string): Record<string, string> {
  const problem = 'SMS_HEADERS must be a JSON object of ASCII strings, such as {"Authorization":"Bearer key"}.';
  const headers = parsed((): unknown => JSON.parse(text), problem);
  const isMap = typeof headers === 'object' && headers !== null && !Array.isArray(headers);
  if (!isMap || Object.values(headers).some((value) => typeof value !== 'string')) throw new StartupError(problem);
  return Object.fromEntries(parsed(() => new Headers(headers as Record<string, string>), problem));
}

function checkTemplate(template: RequestTemplate): void {
  const { url, method, body } = template;
  if (body && method === 'GET') throw new StartupError('SMS_BODY cannot be sent with SMS_METHOD=GET.');
  for (const placeholder of ['{phone}', '{text}']) {
    if (!url.includes(placeholder) && !body?.template.includes(placeholder)) {
      throw new StartupError(`SMS_URL or SMS_BODY must contain ${placeholder}.`);
    }
  }
  if (body?.format !== 'json') return;
  parsed(
    (): unknown => JSON.parse(gatewayRequest(template, { phone: '79000000000', text: 'Код' }).body ?? ''),
    'SMS_BODY must be JSON, such as {"to":"{phone}","text":"{text}"}. For a form, set SMS_BODY_FORMAT=form.',
  );
}

/** Nothing when no gateway is set. */
export function readSmsSettings(env: Environment): SmsSettings | undefined {
  if (!env.SMS_URL) {
    const stray = DEPENDENT_NAMES.find((name) => env[name]);
    if (stray) throw new StartupError(`${stray} is set, but SMS_URL is not.`);
    return undefined;
  }
  const format = readChoice(env, 'SMS_BODY_FORMAT', ['json', 'form']);
  const template: RequestTemplate = {
    url: readUrl(env.SMS_URL),
    method: readChoice(env, 'SMS_METHOD', ['POST', 'GET', 'PUT']),
    headers: readHeaders(env.SMS_HEADERS || '{}'),
    body: env.SMS_BODY ? { format, template: env.SMS_BODY } : undefined,
  };
  checkTemplate(template);
  const pattern = env.SMS_SUCCESS_PATTERN;
  const successPattern = pattern
    ? parsed(() => new RegExp(pattern), 'SMS_SUCCESS_PATTERN must be a regular expression, such as "status":\\s*"OK".')
    : undefined;
  const dailyCap = readWholeNumber(env, 'SMS_DAILY_CAP', 2000, [1, 10_000_000]);
  return { ...template, successPattern, timeoutMs: TIMEOUT_MS, dailyCap };
}
