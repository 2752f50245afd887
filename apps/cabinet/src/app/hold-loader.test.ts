import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { holdLoader } from './hold-loader.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it.each([
  ['a quick answer', () => Promise.resolve('done'), 500],
  ['a quick refusal', () => Promise.reject('done'), 500],
  ['a slow answer', () => new Promise((resolve) => setTimeout(resolve, 800, 'done')), 800],
])('passes on %s once the spinner has stood for half a second', async (_name, work, dueAt) => {
  const settled = vi.fn();
  holdLoader(work()).then(settled, settled);
  await vi.advanceTimersByTimeAsync(dueAt - 1);
  expect(settled).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(settled).toHaveBeenCalledWith('done');
});
