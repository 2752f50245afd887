import { failureOf, isInconclusive, type Task } from '@medcabinet/domain';
import * as z from 'zod/mini';
import type { Client } from '../client/client.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { loadTasks } from '../tasks/calls.ts';
import { defaultListQuery } from '../tasks/list-query.ts';

export interface SentInquiry {
  task: Task;
  /** The task is from an earlier attempt whose reply was lost, and the form has been edited since. */
  lacksEdits: boolean;
}

interface Sending {
  kind: Task['kind'];
  input: { description: string };
  create: (idempotencyKey: string) => Promise<Task>;
}

const storedAttempt = z.object({ key: z.string(), sinceId: z.number(), description: z.string(), input: z.string() });

type Attempt = z.output<typeof storedAttempt>;

/** A broken list may be the very thing to report, so where a key guards against repeats, sending goes on without it. */
async function newestTasks(client: Client, kind: Task['kind']): Promise<Task[] | undefined> {
  try {
    return (await loadTasks(client, { ...defaultListQuery, kind, perPage: 20 })).rows;
  } catch (error) {
    if (await client.supports('idempotency')) return undefined;
    throw error;
  }
}

/** With the list unseen, any task may be an old one. */
const lastIdAmong = (newest: Task[] | undefined) => (newest ? (newest[0]?.id ?? 0) : Number.MAX_SAFE_INTEGER);

/**
 * Makes at most one task, however often it is called before one succeeds. The attempt is kept with the account's
 * drafts, so that this holds across a reload, and on a back end without idempotency, where the list is searched.
 */
export async function sendOnce(client: Client, accountId: number, sending: Sending): Promise<SentInquiry> {
  const { kind, create } = sending;
  const [draftName, input] = [`${kind}Attempt`, JSON.stringify(sending.input)];
  const madeBy = async ({ sinceId, description }: Attempt) =>
    (await newestTasks(client, kind))?.find((task) => task.id > sinceId && task.description.includes(description));

  function done(task: Task, attempt: Attempt): SentInquiry {
    client.session.writeDraft(accountId, draftName, undefined);
    return { task, lacksEdits: attempt.input !== input };
  }

  const earlier = z.safeParse(storedAttempt, client.session.readDraft(accountId, draftName)).data;
  const madeEarlier = earlier && (await madeBy(earlier));
  if (earlier && madeEarlier) return done(madeEarlier, earlier);

  const attempt = {
    // Under an old key, a server that is still working on the old request would drop the edits unseen.
    key: earlier?.input === input ? earlier.key : uniqueKey(),
    sinceId: earlier?.sinceId ?? lastIdAmong(await newestTasks(client, kind)),
    description: sending.input.description,
    input,
  };
  client.session.writeDraft(accountId, draftName, attempt);
  try {
    return done(await create(attempt.key), attempt);
  } catch (error) {
    const made = isInconclusive(failureOf(error)) && (await madeBy(attempt).catch(() => undefined));
    if (made) return done(made, attempt);
    throw error;
  }
}
