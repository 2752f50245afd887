import { uploadedAmong } from '@medcabinet/domain';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createClient } from '../client/client.ts';
import { resolveConfig } from '../config/resolve-config.ts';
import { createSession } from '../session/session.ts';
import { createUploads } from './uploads.ts';
import { toLink } from './wire.ts';

let requests;

class FakeRequest extends EventTarget {
  upload = new EventTarget();
  abort = vi.fn();
  open = vi.fn();
  setRequestHeader = vi.fn();
  getResponseHeader = () => null;
  send = () => requests.push(this);
  progress = (loaded) => this.upload.dispatchEvent(Object.assign(new Event('progress'), { loaded, total: 100 }));
  answer = (status, body) =>
    Object.assign(this, { status, responseText: JSON.stringify(body) }).dispatchEvent(new Event('load'));
}

beforeEach(() => {
  requests = [];
  vi.useFakeTimers();
  vi.stubGlobal('XMLHttpRequest', FakeRequest);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);
const STORED = { id: 7, name: 'а.pdf', src: '/files/7' };

async function choose(...names) {
  const session = createSession({ name: 'test' });
  session.start('token');
  const client = createClient({ session, config: resolveConfig({}, 'http://localhost') });
  const uploads = createUploads(client);
  uploads.add(names.map((name) => new File(['…'], name)));
  await wait();
  return { client, session, uploads, states: () => uploads.get().map(({ upload }) => upload) };
}

it('lets a slow upload take as long as it keeps moving', async () => {
  const { client, uploads, states } = await choose('а.pdf');
  for (let loaded = 10; loaded <= 100; loaded += 10) {
    await wait(50);
    requests[0].progress(loaded);
    expect(states()).toEqual([{ status: 'uploading', progress: loaded / 100 }]);
  }
  requests[0].answer(200, STORED);
  await wait();
  const kept = JSON.parse(JSON.stringify(uploadedAmong(uploads.get())));
  expect(createUploads(client, kept).get()).toMatchObject([{ name: 'а.pdf', fileId: 7 }]);
});

it('gives up after a minute without progress, and can be retried', async () => {
  const { uploads, states } = await choose('а.pdf');
  requests[0].progress(30);
  await wait(60);
  expect(states()).toMatchObject([{ status: 'failed' }]);
  expect(requests[0].abort).toHaveBeenCalled();

  uploads.retry(uploads.get()[0].id);
  await wait();
  requests[1].answer(200, STORED);
  await wait();
  expect(states()).toEqual([undefined]);
});

it('cancels the one under way and goes on to the next, whose refusal it explains', async () => {
  const { uploads, states } = await choose('а.pdf', 'б.pdf');
  expect(requests).toHaveLength(1);
  uploads.remove(uploads.get()[0].id);
  await wait();
  expect(requests[0].abort).toHaveBeenCalled();
  requests[1].answer(422, { errors: { file: ['Внутри программа'] } });
  await wait();
  expect(states()).toEqual([{ status: 'failed', message: 'Внутри программа' }]);
});

it('sends nothing more once another person has signed in', async () => {
  const { session } = await choose('а.pdf', 'б.pdf');
  session.start('another');
  await wait();
  expect(requests).toHaveLength(1);
  expect(requests[0].abort).toHaveBeenCalled();
});

it.each([
  ['/files/1?signature=a', 'https://api.example/files/1?signature=a'],
  ['https://store.example/1', 'https://store.example/1'],
  ['javascript:alert(1)', ''],
  ['data:text/html,<script>', ''],
])('reads the link %s', (link, expected) => {
  expect(toLink(link, 'https://api.example')).toBe(expected);
});
