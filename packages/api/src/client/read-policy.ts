import { failureOf } from '@medcabinet/domain';

const POLL_MS = 30_000;
const LONGEST_POLL_MS = 240_000;

/** How reads behave, in the shape of TanStack Query's default options. */
export const readPolicy = {
  // Offline, a read fails and says so, instead of waiting behind a skeleton.
  networkMode: 'always',
  refetchOnReconnect: true,
  staleTime: 5000,
  // One quick repeat hides a dropped connection. After a timeout the patient has waited long enough to be told.
  retry: (failureCount: number, error: unknown) =>
    failureCount < 1 && ['unreachable', 'unavailable'].includes(failureOf(error).kind),
} as const;

/** Lists reload every 30 s, and less often the longer the server has been failing. */
export function pollInterval({ state }: { state: { dataUpdatedAt: number; errorUpdatedAt: number } }): number {
  const failingFor = state.dataUpdatedAt === 0 ? 0 : state.errorUpdatedAt - state.dataUpdatedAt;
  return Math.min(Math.max(POLL_MS, failingFor), LONGEST_POLL_MS);
}
