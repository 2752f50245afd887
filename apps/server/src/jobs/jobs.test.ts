import { once } from 'node:events';
import { sql } from 'drizzle-orm';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { transact } from '../events/transact.ts';
import { openClinic, PATIENTLY } from '../testing/clinic.ts';
import { ageJobs } from '../testing/jobs.ts';
import { beginAttempts, performAttempt } from './attempt.ts';
import { bossOn } from './boss.ts';
import { jobKinds } from './job-kinds.ts';
import { startJobRunner } from './job-runner.ts';
import { enqueue, type Job } from './job.ts';
import { LEASE_MS, openQueues, pendingJobs, queued } from './queue.ts';
import { jobs } from './tables.ts';

const PAUSE_MS = 3_600_000;

const { services } = await openClinic();
const { db } = services;
await openQueues(db, [{ name: 'test' }, { name: 'slow' }], services.now());

const jobOf = (run: Job<{ id: number }>['run'] = async () => {}, name = 'test') => ({
  name,
  retryDelaysMs: [PAUSE_MS],
  run: vi.fn(run),
  onFailure: vi.fn(async () => {}),
});
const add = (job: ReturnType<typeof jobOf>, id = 1) => transact(services, (each) => enqueue(each, job, { id }));
const fail = () => Promise.reject(new Error('No luck'));
const waitForShutdown = (_: unknown, __: unknown, signal: AbortSignal) => once(signal, 'abort').then(fail);

function runnerOf(...kinds: ReturnType<typeof jobOf>[]) {
  const runner = startJobRunner(services, kinds);
  onTestFinished(() => runner.stop());
  return runner;
}

async function lapse() {
  await ageJobs(db, LEASE_MS + 1);
  await bossOn(db).expire();
  await ageJobs(db, 1);
}

beforeEach(async () => {
  vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  await db.delete(queued);
});
afterEach(() => vi.restoreAllMocks());

test('a job starts by itself after the commit, and never after a rollback', async () => {
  const job = jobOf();
  const runner = runnerOf(job);
  await expect(transact(services, (each) => enqueue(each, job, { id: 1 }).then(fail))).rejects.toThrow('No luck');
  await add(job, 2);
  await vi.waitUntil(() => job.run.mock.calls.length > 0, PATIENTLY);
  await runner.idle();
  expect(job.run.mock.calls.map(([payload]) => payload)).toEqual([{ id: 2 }]);
  expect(await db.$count(queued)).toBe(0);
});

test('a failing job is retried after its pause, and then given up once', async () => {
  const job = jobOf(fail);
  const runner = runnerOf(job);
  await add(job);
  await runner.idle();
  expect(job.run).toHaveBeenCalledOnce();
  expect(job.onFailure).not.toHaveBeenCalled();
  await ageJobs(db, PAUSE_MS + 1);
  await runner.idle();
  expect(job.run).toHaveBeenCalledTimes(2);
  expect(job.onFailure).toHaveBeenCalledExactlyOnceWith({ id: 1 }, expect.anything());
  expect(await db.$count(queued)).toBe(0);
});

test('several instances run each job once', async () => {
  const job = jobOf();
  const ids = Array.from({ length: 12 }, (_, id) => id);
  for (const id of ids) await add(job, id);
  await Promise.all([runnerOf(job).idle(), runnerOf(job).idle(), runnerOf(job).idle()]);
  expect(job.run.mock.calls.map(([{ id }]) => id).sort((a, b) => a - b)).toEqual(ids);
});

test('the job of a crashed instance is taken up when its lease ends', async () => {
  const job = jobOf();
  await add(job);
  await beginAttempts(db, job, 1);
  const runner = runnerOf(job);
  await runner.poll();
  expect(job.run).not.toHaveBeenCalled();
  await ageJobs(db, LEASE_MS + 1);
  await vi.waitUntil(() => runner.poll().then(() => job.run.mock.calls.length > 0), PATIENTLY);
  await runner.idle();
  expect([job.run.mock.calls.length, await db.$count(queued)]).toEqual([1, 0]);
});

test('a job that runs for longer than a lease stays with its instance', async () => {
  const job = jobOf(waitForShutdown);
  await add(job);
  const runner = runnerOf(job);
  await runner.poll();
  await ageJobs(db, LEASE_MS + 1);
  await runner.poll();
  await runnerOf(job).poll();
  expect(job.run).toHaveBeenCalledOnce();
  expect(await db.select().from(queued)).toMatchObject([{ state: 'active', retryCount: 0 }]);
});

test('an attempt that has lost its lease leaves the job to the next one', async () => {
  const job = { ...jobOf(fail), retryDelaysMs: [] };
  await add(job);
  const [stale] = await beginAttempts(db, job, 1);
  await lapse();
  await beginAttempts(db, job, 1);
  await performAttempt(services, stale, new AbortController().signal);
  expect(job.onFailure).not.toHaveBeenCalled();
  expect(await db.$count(queued)).toBe(1);
});

test('a job that crashed its instance at every attempt is given up', async () => {
  const job = jobOf();
  await add(job);
  for (let crashes = 0; crashes < 2; crashes++) {
    await beginAttempts(db, job, 1);
    await lapse();
  }
  await runnerOf(job).idle();
  expect(job.run).not.toHaveBeenCalled();
  expect(job.onFailure).toHaveBeenCalledOnce();
});

test('waiting and running jobs that were copied to the table are run after the next start', async () => {
  const job = jobOf();
  for (const id of [1, 2]) await add(job, id);
  await beginAttempts(db, job, 1);
  await db.execute(sql`insert into ${jobs} select * from ${sql.raw(pendingJobs)} as copy`);
  await db.delete(queued);
  await openQueues(db, [job], services.now());
  await runnerOf(job).idle();
  expect(job.run.mock.calls.map(([{ id }]) => id).sort((a, b) => a - b)).toEqual([1, 2]);
  expect(await db.$count(jobs)).toBe(0);
});

test('a kind with no queue fails its transaction', async () => {
  await expect(add(jobOf(undefined, 'unlisted'))).rejects.toThrow('no queue');
});

test('slow jobs hold up no other kind, and shutdown puts them back uncounted', async () => {
  const [slow, quick] = [jobOf(waitForShutdown, 'slow'), jobOf()];
  const runner = runnerOf(slow, quick);
  for (const job of [slow, slow, slow, quick]) await add(job);
  await vi.waitUntil(() => quick.run.mock.calls.length > 0, PATIENTLY);
  await runner.stop();
  expect(slow.run).toHaveBeenCalledTimes(2);
  expect(await beginAttempts(db, slow, 5)).toMatchObject(Array(3).fill({ entry: { attempts: 0 }, lapses: 0 }));
});

test('every kind has a name of its own', () => {
  expect(new Set(jobKinds.map(({ name }) => name)).size).toBe(jobKinds.length);
});
