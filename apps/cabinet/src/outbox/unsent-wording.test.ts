import { expect, it } from 'vitest';
import { lossAtSignOut } from './unsent-wording.ts';

it.each([
  [2, 0, /не отправлено: 2.записи\. При выходе/],
  [1, 1, /не отправлено: 1.запись из другого аккаунта/],
  [5, 2, /не отправлено: 5.записей, в том числе 2 из другого аккаунта/],
])('says whose entries a sign-out wipes: %i in all, %i of another account', (count, ofOthers, words) => {
  expect(lossAtSignOut(count, ofOthers)).toMatch(words);
});
