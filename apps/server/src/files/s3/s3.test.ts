import { once } from 'node:events';
import { createServer } from 'node:http';
import { MEGABYTE } from '@medcabinet/domain';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../testing/scratch-folder.ts';
import { isOutOfRoom, isStorageFault } from '../storage-faults.ts';
import { createS3Store } from './s3-store.ts';
import { readS3Settings } from './settings.ts';

const folder = await scratchFolder();
const env = {
  S3_ENDPOINT: 'https://s3.example.org',
  S3_BUCKET: 'clinic',
  S3_ACCESS_KEY_ID: 'id',
  S3_SECRET_ACCESS_KEY: 'key',
};

/** A store on a local server that answers as `answer` says. */
async function storeAnswering(answer) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(`${request.method} ${request.url}`);
    const [status, body = '', headers = {}] = answer(request, asked.length);
    request
      .resume()
      .on('end', () => response.writeHead(status, { 'content-type': 'application/xml', ...headers }).end(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const settings = readS3Settings({ ...env, S3_ENDPOINT: `http://127.0.0.1:${server.address().port}` });
  return { asked, store: createS3Store(settings, folder) };
}

test('takes its address and keys from its own settings alone', () => {
  const ofOtherTools = { AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: 'key', AWS_REGION: 'eu-west-1' };
  expect(readS3Settings(ofOtherTools)).toBeUndefined();
  expect(() => readS3Settings({ ...ofOtherTools, S3_BUCKET: 'clinic' })).toThrow(
    'also set S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY.',
  );
  expect(readS3Settings(env).bucketUrl).toBe('https://s3.example.org/clinic');
  expect(readS3Settings({ ...env, S3_ADDRESSING: 'host' }).bucketUrl).toBe('https://clinic.s3.example.org');
});

test.each([
  { S3_ENDPOINT: 's3.example.org' },
  { S3_ENDPOINT: 'https://s3.example.org/clinic' },
  { S3_ENDPOINT: 'https://id:key@s3.example.org' },
  { S3_BUCKET: 'clinic/files' },
  { S3_ADDRESSING: 'host', S3_ENDPOINT: 'http://127.0.0.1:9000' },
])('refuses %o', (wrong) => {
  expect(() => readS3Settings({ ...env, ...wrong })).toThrow(Object.keys(wrong)[0]);
});

test('follows no redirect', async () => {
  const { store, asked } = await storeAnswering(() => [307, '', { location: '/elsewhere' }]);
  await expect(store.write('key', Buffer.from('text'))).rejects.toThrow('redirect');
  expect(new Set(asked)).toEqual(new Set(['PUT /clinic/files/key']));
});

test('tries again after a passing fault', async () => {
  const { store, asked } = await storeAnswering((_, turn) => [turn === 1 ? 503 : 200]);
  await store.write('key', Buffer.from('text'));
  expect(asked).toHaveLength(2);
});

test.each([
  [507, 'XMinioStorageFull', true],
  [403, 'QuotaExceeded', true],
  [403, 'AccessDenied', false],
])('takes %i %s for a lack of room: %s', async (status, code, isFull) => {
  const { store } = await storeAnswering(() => [status, `<Error><Code>${code}</Code></Error>`]);
  const fault = await store.write('key', Buffer.from('text')).catch((error) => error);
  expect([isStorageFault(fault), isOutOfRoom(fault)]).toEqual([true, isFull]);
});

test('does not take an error under status 200 for a stored file', async () => {
  const { store, asked } = await storeAnswering(({ url }) =>
    url.includes('?uploads')
      ? [200, '<InitiateMultipartUploadResult><UploadId>one</UploadId></InitiateMultipartUploadResult>']
      : [200, '<Error><Code>InternalError</Code></Error>'],
  );
  await expect(store.write('key', Buffer.alloc(9 * MEGABYTE))).rejects.toThrow('did not join');
  expect(asked.at(-1)).toBe('DELETE /clinic/files/key?uploadId=one');
});

test('aborts only the uploads that nobody can still be sending', async () => {
  const upload = (id, day) =>
    `<Upload><Key>files/${id}</Key><UploadId>${id}</UploadId><Initiated>${day}T00:00:00Z</Initiated></Upload>`;
  const listing = `<ListMultipartUploadsResult>${upload('old', '2027-03-08')}${upload('slow', '2027-03-10')}</ListMultipartUploadsResult>`;
  const { store, asked } = await storeAnswering(({ method }) => (method === 'GET' ? [200, listing] : [204]));
  await store.removeDrafts(Date.parse('2027-03-10T09:00:00Z'));
  expect(asked.slice(1)).toEqual(['DELETE /clinic/files/old?uploadId=old']);
});
