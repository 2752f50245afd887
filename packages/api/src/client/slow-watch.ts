import { createStore, type Store } from './store.ts';

const SLOW_AFTER_MS = 7000;

/** `isSlow` is true while any watched request has been waiting for seven seconds or more. */
export function createSlowWatch() {
  const isSlow = createStore(false);
  const overdue = new Set<unknown>();

  async function watch<Result>(request: Promise<Result>): Promise<Result> {
    const timer = setTimeout(() => isSlow.set(overdue.add(request).size > 0), SLOW_AFTER_MS);
    try {
      return await request;
    } finally {
      clearTimeout(timer);
      overdue.delete(request);
      isSlow.set(overdue.size > 0);
    }
  }

  return { isSlow: isSlow as Store<boolean>, watch };
}
