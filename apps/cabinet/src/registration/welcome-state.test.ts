import { expect, test } from 'vitest';
import { entryFrom } from './welcome-state.ts';

const after = (next) => entryFrom({ search: `?${new URLSearchParams({ next })}` }, 'signIn');

test.each(['', '/lk', '/lk/', '/lk/tasks', '/lk/tasks/', 'https://example.org'])('"%s" opens a welcome', (next) => {
  expect(after(next)).toEqual({ to: '/lk/tasks', replace: true, state: { welcome: 'signIn' } });
});

test.each(['/lk/tasks/7', '/lk/cards', '/lk/tasks?payment-status=success'])('%s opens with nothing on top', (next) => {
  expect(after(next)).toEqual({ to: next, replace: true });
});
