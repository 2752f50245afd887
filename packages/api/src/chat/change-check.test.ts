import { expect, it } from 'vitest';
import { clientAnswering, json } from '../testing/fake-back-end.ts';
import { createChangeCheck } from './change-check.ts';

async function verdictsOn(replies) {
  const waiting = [...replies];
  const hasChanged = createChangeCheck(clientAnswering(() => waiting.shift()).client, 1042);
  const verdicts = [];
  while (waiting.length > 0) verdicts.push(await hasChanged());
  return verdicts;
}

const marks = (lastMessageId, lastReadId) => json({ data: { chats: [{ id: 1042, lastMessageId, lastReadId }] } });

it('asks for the messages after a new one or a read mark, and not otherwise', async () => {
  const replies = [marks(3, 0), marks(3, 0), marks(4, 0), marks(4, 4), marks(4, 4)];
  expect(await verdictsOn(replies)).toEqual([true, false, true, true, false]);
});

it('asks for them every sixth time in a quiet chat', async () => {
  const verdicts = await verdictsOn(Array.from({ length: 7 }, () => marks(3, 0)));
  expect(verdicts).toEqual([true, false, false, false, false, false, true]);
});

it('always asks for them on a back end that does not know the query', async () => {
  const unknown = () => json({ errors: [{ message: 'Cannot query field "chats"' }] }, 400);
  expect(await verdictsOn([unknown(), unknown()])).toEqual([true, true]);
});
