import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createToastStore } from './toast-store.ts';

let store;
const messages = () => store.getShown().map(({ message }) => message);

beforeEach(() => {
  vi.useFakeTimers();
  store = createToastStore();
});
afterEach(() => vi.useRealTimers());

it('hides a toast after five seconds', () => {
  store.show({ message: 'a' });
  vi.advanceTimersByTime(4999);
  expect(messages()).toEqual(['a']);
  vi.advanceTimersByTime(1);
  expect(messages()).toEqual([]);
});

it('merges a duplicate and starts its time anew', () => {
  store.show({ message: 'a' });
  vi.advanceTimersByTime(4000);
  store.show({ message: 'a' });
  vi.advanceTimersByTime(4000);
  expect(messages()).toEqual(['a']);
});

it('waits until every hold is released', () => {
  store.show({ message: 'a' });
  store.hold('pointer', true);
  store.hold('focus', true);
  store.hold('pointer', false);
  vi.advanceTimersByTime(60_000);
  expect(messages()).toEqual(['a']);
  store.hold('focus', false);
  vi.advanceTimersByTime(5000);
  expect(messages()).toEqual([]);
});

it('queues a fourth toast for its own full time, but never a global one behind local ones', () => {
  for (const message of 'abcd') store.show({ message });
  store.show({ message: 'offline', isGlobal: true });
  expect(messages()).toEqual(['offline', 'a', 'b', 'c']);
  vi.advanceTimersByTime(9999);
  expect(messages()).toEqual(['d']);
});
