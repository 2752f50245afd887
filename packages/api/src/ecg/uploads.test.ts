import { expect, it, vi } from 'vitest';
import { createClient } from '../client/client.ts';
import { resolveConfig } from '../config/resolve-config.ts';
import { createSession } from '../session/session.ts';
import { createEcgUploads } from './uploads.ts';

/** Uploads one file with no time of its own, to a server that drops the requests with the given numbers. */
async function uploadUntimed(...dropped) {
  const sent = [];
  async function fetch(request) {
    const { clientId, date } = Object.fromEntries(await request.formData());
    if (dropped.includes(sent.push([clientId, date]))) throw new TypeError('Failed to fetch');
    return Response.json({ id: date && 9, isRepeat: false });
  }
  const session = createSession({ name: 'test' });
  session.start('token');
  const client = createClient({ session, fetch, config: resolveConfig({}, 'http://localhost') });
  const onStored = vi.fn();
  const uploads = createEcgUploads(client, { personId: 4, timeZone: 'UTC', onStored });
  uploads.add([new File(['…'], 'экг.csv')]);
  await vi.waitUntil(uploads.question.get, { timeout: 30_000 });
  const failure = () => vi.waitUntil(() => uploads.get()[0].upload.message, { timeout: 30_000 });
  return { uploads, sent, onStored, failure };
}

it('asks for the time once, even if the connection then drops', async () => {
  const { uploads, sent, onStored, failure } = await uploadUntimed(2);
  uploads.question.get().answer(60_000);
  await failure();
  uploads.retry(uploads.get()[0].id);
  await vi.waitUntil(() => uploads.get().length === 0, { timeout: 30_000 });
  expect(sent).toEqual([
    ['4', undefined],
    ['4', '60'],
    ['4', '60'],
  ]);
  expect(onStored.mock.calls).toEqual([[{ id: 9, isRepeat: false }]]);
});

it('keeps the file, and says that it is not saved, when the question is closed', async () => {
  const { uploads, failure } = await uploadUntimed();
  uploads.question.get().answer(undefined);
  expect([await failure(), uploads.question.get()]).toEqual([expect.stringContaining('не сохранена'), undefined]);
});
