import { createFailure, FailureError, failureOf, type Failure } from '@medcabinet/domain';
import { capabilities, type Capability } from '../config/contract.ts';
import type { Config } from '../config/defaults.ts';
import type { Declaration, InputOf, Operation, ReplyOf, Route } from '../declaration/declaration.ts';
import type { HealthWire } from '../diary/exchange.ts';
import { profileRoute } from '../profile/route.ts';
import type { Session } from '../session/session.ts';
import { buildRequest } from './build-request.ts';
import { decode, type ReportDiscrepancy, type Tolerated } from './decode.ts';
import { isRefusal, readRefusal } from './read-refusal.ts';
import { createSessionGuard } from './session-guard.ts';
import { createSlowWatch } from './slow-watch.ts';
import type { Store } from './store.ts';
import { send, type Fetch, type HttpReply, type HttpRequest } from './transport.ts';

export interface ClientOptions {
  config: Config;
  session: Session;
  /** The account call whose refusal ends the session. The patient's profile by default. */
  whoAmI?: Route;
  fetch?: Fetch;
  /** @internal Stands in for the health socket where there is no network. */
  connectHealth?: () => HealthWire;
  /** Hears of each way in which replies leave the contract, once. */
  onDiscrepancy?: ReportDiscrepancy;
}

export interface CallOptions {
  headers?: Record<string, string>;
  /** Sent, and relied on to repeat the call, only where the back end has the `idempotency` capability. */
  idempotencyKey?: string;
}

export type Received<Declared extends Declaration> = Tolerated<ReplyOf<Declared>>;

export interface Client {
  config: Config;
  session: Session;
  isSlow: Store<boolean>;
  /** Rejects with a `FailureError`. */
  call: <Declared extends Operation>(
    operation: Declared,
    input: InputOf<Declared>,
    options?: CallOptions,
  ) => Promise<Received<Declared>>;
  /** False also while the back end cannot be asked. */
  supports: (capability: Capability) => Promise<boolean>;
  /** @internal What the chat and health clients share with HTTP calls. */
  internal: {
    /** Given by a story or a test, which then answers uploads too. */
    fetch?: Fetch;
    connectHealth?: () => HealthWire;
    /** Rejects while the back end cannot be asked. */
    listCapabilities: () => Promise<string[]>;
    exchange: (request: Omit<HttpRequest, 'signal'>) => Promise<HttpReply>;
    judge: (failure: Failure, token: string | undefined) => Promise<Failure>;
    read: <Declared extends Declaration>(declared: Declared, body: unknown) => Received<Declared>;
  };
}

function asCredentialFailure(failure: Failure): Failure {
  if (failure.kind !== 'sessionExpired') return failure;
  const { message: _aboutSession, ...details } = failure;
  return createFailure('invalid', { reason: 'wrongCredentials', ...details });
}

export function createClient(options: ClientOptions): Client {
  const { config, session, whoAmI = profileRoute, fetch = (request) => globalThis.fetch(request) } = options;
  const { isSlow, watch } = createSlowWatch();
  const reported = new Set<string>();
  let listedCapabilities: Promise<string[]> | undefined;

  // Whatever was asked for one person must not arrive once another may be looking at the screen.
  let inFlight = new AbortController();
  session.subscribe(() => {
    inFlight.abort();
    inFlight = new AbortController();
    listedCapabilities = undefined;
  });

  const exchange: Client['internal']['exchange'] = (request) =>
    watch(send(fetch, { ...request, signal: inFlight.signal }));

  const read: Client['internal']['read'] = (declared, body) =>
    decode(declared.reply, body, declared.id, (discrepancy) => {
      const key = `${discrepancy.problem} ${discrepancy.path}`;
      if (!reported.has(key)) options.onDiscrepancy?.(discrepancy);
      reported.add(key);
    }) as Received<typeof declared>;

  async function bodyOf(request: Omit<HttpRequest, 'signal'>): Promise<unknown> {
    const { status, body, retryAfter } = await exchange(request);
    if (isRefusal(status, body)) throw new FailureError(readRefusal(status, body, retryAfter));
    return body;
  }

  const judge = createSessionGuard(session, (token) => bodyOf(buildRequest(config, whoAmI, {}, token)));

  const listCapabilities = (): Promise<string[]> =>
    (listedCapabilities ??= call(capabilities, {}).then(
      (reply) => reply.capabilities,
      (error: unknown) => {
        // A 404 is an answer: there are none. After any other failure it is asked again.
        if (failureOf(error).kind === 'notFound') return [];
        listedCapabilities = undefined;
        throw error;
      },
    ));

  const supports = (capability: Capability): Promise<boolean> =>
    listCapabilities().then(
      (listed) => listed.includes(capability),
      () => false,
    );

  const call: Client['call'] = async (operation, input, { headers, idempotencyKey } = {}) => {
    const { token } = session.get();
    const request = buildRequest(config, operation, input, token);
    Object.assign(request.headers, headers);
    if (idempotencyKey && operation.idempotent && (await supports('idempotency'))) {
      request.headers['idempotency-key'] = idempotencyKey;
      request.repeatsSafely = true;
    }
    try {
      return read(operation, await bodyOf(request));
    } catch (error) {
      const failure = failureOf(error);
      if (operation.checksCredentials) throw new FailureError(asCredentialFailure(failure));
      const isPublic = operation.access === 'public';
      const isFinal = operation.family === 'account' && failure.kind === 'sessionExpired';
      throw new FailureError(await judge(failure, isPublic ? undefined : token, isFinal), { cause: error });
    }
  };

  return {
    config,
    session,
    isSlow,
    call,
    supports,
    internal: {
      fetch: options.fetch,
      connectHealth: options.connectHealth,
      listCapabilities,
      exchange,
      read,
      judge: (failure, token) => judge(failure, token, false),
    },
  };
}
