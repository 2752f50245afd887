import { afterAll, vi } from 'vitest';

// Test files share a process, so a clock that one leaves frozen would stop the embedded database's clock in the next.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});
