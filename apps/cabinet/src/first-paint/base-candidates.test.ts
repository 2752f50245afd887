import { expect, test } from 'vitest';
import { likelyBase, possibleBases } from './base-candidates.ts';

const PAGES = ['', 'auth', 'auth/', 'lk', 'lk/tasks', 'lk/tasks/', 'lk/health/ecg/7', 'temptoken', 'temptoken/a-b'];

test.each(['/', '/cabinet/', '/a/b.c/', '/lk/', '/auth/lk/'])('every page under %s finds it at once', (base) => {
  expect(PAGES.map((page) => likelyBase(base + page))).toEqual(PAGES.map(() => base));
});

test('any other address lies in a folder that is tried', () => {
  expect(possibleBases('/cabinet/no/page')).toEqual(['/cabinet/no/page/', '/cabinet/no/', '/cabinet/', '/']);
  expect(possibleBases('/cabinet/')).toEqual(['/cabinet/', '/']);
  expect(possibleBases('/')).toEqual(['/']);
});
