import { failureOf } from '@medcabinet/domain';

const POLL_MS = 30_000;
const LONGEST_POLL_MS = 240_000;

/** One quick repeat hides a dropped connection. After a timeout the patient has waited long enough to be told. */
export function shouldRepeatRead(failureCount: number, error: unknown): boolean {
  return failureCount < 1 && ['unreachable', 'unavailable'].includes(failureOf(error).kind);
}

/** Lists reload every 30 s, and less often the longer the server has been failing. */
export function pollInterval(state: { dataUpdatedAt: number; errorUpdatedAt: number }): number {
  return Math.min(Math.max(POLL_MS, state.errorUpdatedAt - state.dataUpdatedAt), LONGEST_POLL_MS);
}
