import { expect, test } from 'vitest';
import { isAsset, isCabinetPage, isServersOwn } from './worker-addresses.ts';

test.each(['', 'auth', 'lk', 'lk/health/weight/5', 'temptoken/a.b.c'])('"%s" opens from the cache', (path) => {
  expect(isCabinetPage(path)).toBe(true);
});

test.each(['desk', 'desk/assets/a.js', 'api/v1/profile', 'demo/checkout/1', 'files/7', 'demo-documents/offer.html'])(
  '"%s" is left to the server',
  (path) => {
    expect([isCabinetPage(path), isAsset(path), isServersOwn(path)]).toEqual([false, false, true]);
  },
);
