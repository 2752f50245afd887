import { buildRequest, operations, type Config, type Declaration } from '@medcabinet/api/contract';
import fastq from 'fastq';
import { isRecord } from '../calls/validation.ts';
import { StartupError } from '../startup/startup-error.ts';
import type { Answer } from './answer.ts';
import { askChat, type Line } from './ask-chat.ts';
import { openHealthSocket } from './ask-health.ts';
import { askHttp } from './ask-http.ts';
import { inputsOf } from './inputs.ts';
import { CAPABILITY_OF, patientCalls, reasonToLeave, type PatientCall } from './patient-calls.ts';
import { signIn, type Credentials } from './sign-in.ts';
import { isEmptyList, verdictOn, type Verdict } from './verdict.ts';

/** The back end may be serving patients meanwhile. */
const REQUESTS_AT_ONCE = 4;
/** A closed consultation has no free dates, and a typed report no file, so one record is not enough to judge by. */
const RECORDS_TRIED = 5;

export interface CheckOptions {
  config: Config;
  credentials: Credentials;
  timeoutMs: number;
  allowsExtraFields: boolean;
  now: number;
  /** Leaves the remaining reads unmade, and still signs out. */
  signal?: AbortSignal;
}

export type Finding = Pick<Declaration, 'id' | 'origin'> & Pick<PatientCall, 'transport'> & Verdict & { call: string };

/** An answer, or why the call was not made. */
type Outcome = Answer | string;

function addressOf({ transport, declared }: PatientCall, { paths }: Config): string {
  if (transport === 'http') return `${declared.method} ${paths[declared.id] ?? declared.path}`;
  return transport === 'chat' ? `GraphQL ${declared.kind}` : 'health socket';
}

async function makeReads(line: Line, { now, signal }: CheckOptions): Promise<Map<string, Outcome>> {
  const { config, token, timeoutMs } = line;
  const health = openHealthSocket(line);
  signal?.addEventListener('abort', health.close);
  const requests = fastq.promise(
    async (send: () => Promise<Answer>) => (signal?.aborted ? 'stopped' : send()),
    REQUESTS_AT_ONCE,
  );
  const outcomes = new Map<string, Promise<Outcome>>();

  async function ask({ transport, declared }: PatientCall, input: Record<string, unknown>): Promise<Outcome> {
    if (transport === 'health') return health.ask(declared, input);
    if (transport === 'chat') return requests.push(() => askChat(line, declared, input));
    const request = buildRequest(config, declared, input, token);
    if (declared === operations.tasks) Object.assign(request.headers, config.headers.taskList);
    return requests.push(() => askHttp(request, timeoutMs));
  }

  async function attempt(call: PatientCall): Promise<Outcome> {
    const { declared } = call;
    const listing = declared === operations.capabilities ? undefined : await replyOf(operations.capabilities.id);
    const capabilities: unknown[] =
      isRecord(listing) && Array.isArray(listing.capabilities) ? listing.capabilities : [];
    const capability = CAPABILITY_OF[declared.id];
    if (capability && !capabilities.includes(capability)) return `the back end does not list "${capability}"`;
    // The cabinet greets the socket before it asks anything there.
    if (call.transport === 'health' && declared.id !== 'hello') void outcomeOf('hello');

    const inputs = await inputsOf(declared, { token, now, capabilities, replyOf });
    if (typeof inputs === 'string') return inputs;
    let best: Outcome | undefined;
    for (const input of inputs.slice(0, RECORDS_TRIED)) {
      const outcome = await ask(call, input);
      if (typeof outcome === 'string') return outcome;
      const isAboutRecord = outcome.kind === 'refusal' && [404, 409].includes(outcome.status ?? 0);
      if (!isAboutRecord && !(outcome.kind === 'reply' && isEmptyList(outcome.body))) return outcome;
      if (!best || !isAboutRecord) best = outcome;
    }
    return best ?? 'stopped';
  }

  /** Every call goes through here, so none that may write is sent, whichever other call wants its reply. */
  function outcomeOf(id: string): Promise<Outcome> {
    const call = patientCalls.find(({ declared }) => declared.id === id);
    if (!call) throw new Error(`The contract has no ${id}`);
    const outcome = outcomes.get(id) ?? Promise.resolve().then<Outcome>(() => reasonToLeave(call) ?? attempt(call));
    outcomes.set(id, outcome);
    return outcome;
  }

  async function replyOf(id: string): Promise<unknown> {
    const outcome = await outcomeOf(id);
    return typeof outcome !== 'string' && outcome.kind === 'reply' ? outcome.body : undefined;
  }

  try {
    const profile = await outcomeOf(operations.profile.id);
    if (typeof profile !== 'string' && profile.kind === 'refusal' && [401, 403].includes(profile.status ?? 0)) {
      throw new StartupError(
        `Signed in, but the profile answered ${profile.status}. Use a patient's account, and check headers.authorization in --config.`,
      );
    }
    return new Map(
      await Promise.all(patientCalls.map(async ({ declared: { id } }) => [id, await outcomeOf(id)] as const)),
    );
  } finally {
    health.close();
  }
}

/** Signs in, makes every read of the contract, and signs out. */
export async function checkBackend(options: CheckOptions): Promise<Finding[]> {
  const { config, credentials, timeoutMs, allowsExtraFields } = options;
  const { token, answer } = await signIn(config, credentials, timeoutMs);
  const signOut = () => askHttp(buildRequest(config, operations.logout, {}, token), timeoutMs);
  const outcomes = await makeReads({ config, token, timeoutMs }, options).catch(async (error: unknown) => {
    await signOut();
    throw error;
  });
  outcomes.set(operations.login.id, answer).set(operations.logout.id, await signOut());

  return patientCalls.map((call) => {
    const { id, origin } = call.declared;
    const outcome = outcomes.get(id) ?? 'stopped';
    const verdict: Verdict =
      typeof outcome === 'string'
        ? { status: 'not tried', reason: outcome }
        : verdictOn(call, outcome, allowsExtraFields);
    return { id, origin, transport: call.transport, call: addressOf(call, config), ...verdict };
  });
}
