import { QueryClient, QueryObserver } from '@tanstack/react-query';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { firstLoadsOf } from './first-loads.ts';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (draw) => setTimeout(() => draw(), 10));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const after = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms, 'reply'));

function openPage() {
  const queries = new QueryClient();
  const load = (name, queryFn, onChange = () => {}) =>
    new QueryObserver(queries, { queryKey: [name], queryFn }).subscribe(onChange);
  return { queries, load, wait: firstLoadsOf(queries), show: vi.fn() };
}

test('a page whose data is at hand shows at once, though it reloads and something else is fetched ahead', () => {
  const { queries, load, wait, show } = openPage();
  queries.setQueryData(['list'], 'old');
  load('list', after(100));
  void queries.prefetchQuery({ queryKey: ['ahead'], queryFn: after(100) });
  wait(show);
  expect(show).toHaveBeenCalledOnce();
});

test('a page waits for a request that follows from a reply', async () => {
  const { load, wait, show } = openPage();
  load('list', after(100), ({ data }) => data && setTimeout(() => load('details', after(100))));
  wait(show);
  await vi.advanceTimersByTimeAsync(190);
  expect(show).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(30);
  expect(show).toHaveBeenCalledOnce();
});

test('a failure shows the page without waiting for the repeat', async () => {
  const { load, wait, show } = openPage();
  load('list', () => Promise.reject(new Error('offline')));
  wait(show);
  await vi.advanceTimersByTimeAsync(20);
  expect(show).toHaveBeenCalledOnce();
});

test('a request that hangs holds one page for two seconds, and the next not at all', async () => {
  const { load, wait, show } = openPage();
  load('unread', after(30_000));
  wait(show);
  await vi.advanceTimersByTimeAsync(2000);
  expect(show).toHaveBeenCalledOnce();
  wait(show);
  expect(show).toHaveBeenCalledTimes(2);
});
