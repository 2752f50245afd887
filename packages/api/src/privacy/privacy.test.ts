import { expect, it } from 'vitest';
import { clientAnswering, failureFrom, json, lostConnection } from '../testing/fake-back-end.ts';
import { deleteAccount } from './calls.ts';

const PHONE = '79000000001';

const losingTheReply = (exist) =>
  clientAnswering(({ path }) => (path.includes('deletion') ? lostConnection() : json({ exist })));

it('takes a freed phone for a deletion whose reply was lost, and wipes the browser', async () => {
  const { client, session } = losingTheReply(false);
  session.writeDraft(7, 'chat', 'Болит');
  await deleteAccount(client, PHONE, { password: 'пароль' });
  expect(session.get()).toEqual({ endedBy: 'signOut', farewell: expect.stringMatching(/^Аккаунт удалён/) });
  expect(session.readDraft(7, 'chat')).toBeUndefined();
});

it('claims no deletion while the phone is still registered', async () => {
  const { client, session } = losingTheReply(true);
  expect((await failureFrom(deleteAccount(client, PHONE, { code: '0427' }))).kind).toMatch(/unreachable|offline/);
  expect(session.get().token).toBeDefined();
});
