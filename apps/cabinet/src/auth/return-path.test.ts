import { expect, it } from 'vitest';
import { returnPathIn, signInPathFor } from './return-path.ts';

const afterSignIn = (pathname, search = '') =>
  returnPathIn(new URL(signInPathFor({ pathname, search, hash: '' }), 'http://localhost'));

it('returns to the page that was asked for, with its query', () => {
  expect(afterSignIn('/lk/tasks/42')).toBe('/lk/tasks/42');
  expect(afterSignIn('/lk/tasks/', '?filter=%7B%22search%22%3A%22a%22%7D')).toBe(
    '/lk/tasks/?filter=%7B%22search%22%3A%22a%22%7D',
  );
});

it.each(['//example.org', 'https://example.org/lk', '/lk/../desk', '/lkx', '/lk/\\example.org', ''])(
  'goes to the consultations instead of %j',
  (pathname) => {
    expect(afterSignIn(pathname)).toBe('/lk/tasks');
  },
);
