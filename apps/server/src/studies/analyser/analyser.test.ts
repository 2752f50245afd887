import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { operations as calls } from '@medcabinet/api/contract';
import { toWaveFile } from '@medcabinet/domain';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { readSettings } from '../../startup/settings.ts';
import { openClinic } from '../../testing/clinic.ts';
import { readAnalyserSettings } from './settings.ts';

const clinic = await openClinic();
const { anna, doctor, services } = clinic;
const clientId = (await anna.read(calls.profile)).id;

let respond;
let requests = [];
const receiver = createServer((request, response) => {
  void buffer(request).then((body) => {
    requests.push({ url: request.url, headers: request.headers, body });
    respond(response);
  });
}).listen(0, '127.0.0.1');
await once(receiver, 'listening');
afterAll(() => {
  receiver.closeAllConnections();
  receiver.close();
});
const ANALYSER_URL = `http://127.0.0.1:${receiver.address().port}/analyse`;

let log;
beforeEach(() => {
  requests = [];
  services.settings.analyser = readAnalyserSettings({ ANALYSER_URL, ANALYSER_TOKEN: 'key' });
  log = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
});
afterEach(() => log.mockRestore());

let length = 1000;
async function sendCough() {
  const sound = toWaveFile(new Float32Array(length++), 8000);
  const { id } = await anna.read(calls.uploadCough, { clientId, file: new File([sound], 'Демидова.wav') });
  await clinic.jobsDone();
  const cough = (await anna.read(calls.coughs, { clientId })).find((each) => each.id === id);
  return { sound, cough, isAtDesk: (await doctor.call(calls.deskStudy, { id })).status === 200 };
}

const json = (body) => (response) => response.end(JSON.stringify(body));

test('the analyser gets the file and no name, and its result says where it came from', async () => {
  respond = json({ diagnosis: 'Сухой кашель', probability: 61.5 });
  const { sound, cough, isAtDesk } = await sendCough();
  expect(cough).toMatchObject({ status: 'success', diagnosis: 'Сухой кашель', probability: 61.5 });
  expect([cough.review.author, isAtDesk]).toEqual([{ by: 'analyser' }, false]);
  expect(requests).toMatchObject([
    { url: '/analyse', headers: { 'content-type': 'audio/wav', 'x-study-kind': 'cough', authorization: 'Bearer key' } },
  ]);
  expect(requests[0].body.equals(sound)).toBe(true);
  expect((await anna.read(calls.accessLog)).data[0]).toMatchObject({ role: 'analyser', subject: 'study' });
});

test('the analyser may reject a recording', async () => {
  respond = json({ rejection: 'noCough' });
  expect((await sendCough()).cough.status).toBe('no_cough');
});

test.for([
  ['a fault', (response) => response.writeHead(500).end('Тайна'), /status 500/],
  ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end(), /status 307/],
  ['a dropped connection', (response) => response.destroy(), /could not be reached/],
  ['a page', (response) => response.end('<p>Тайна</p>'), /not the documented JSON/],
  ['an unknown field', json({ diagnosis: 'Тайна', score: 1 }), /not the documented JSON/],
  ['a probability over 100', json({ diagnosis: 'Тайна', probability: 101 }), /not the documented JSON/],
  ['a NUL', json({ diagnosis: 'Тайна\0' }), /not the documented JSON/],
  ['the fields of another kind', json({ disease: 'Тайна' }), /missing diagnosis/],
  ['a file that it cannot read', json({ rejection: 'failed' }), /could not read/],
  ['a reply without end', (response) => response.write(' '.repeat(70_000)), /over 65536 bytes/],
])('%s sends the study to the desk, and is logged without its content', async ([, reply, cause]) => {
  respond = reply;
  const { cough, isAtDesk } = await sendCough();
  expect([cough.status, cough.diagnosis, isAtDesk, requests.length]).toEqual(['pending', undefined, true, 1]);
  expect(log.mock.calls.join()).toMatch(cause);
  expect(log.mock.calls.join()).not.toMatch(/Тайна|Bearer/);
});

test('a reply that stalls is given up', async () => {
  services.settings.analyser.timeoutMs = 100;
  respond = (response) => response.write('{');
  expect((await sendCough()).isAtDesk).toBe(true);
  expect(log.mock.calls.join()).toMatch(/did not answer/);
});

test('a kind that is not listed goes straight to the desk', async () => {
  services.settings.analyser = readAnalyserSettings({ ANALYSER_URL, ANALYSER_KINDS: 'xray, birthmark' });
  expect([(await sendCough()).isAtDesk, requests]).toEqual([true, []]);
});

test('there is no analyser by default, and none in the demo', () => {
  expect([readAnalyserSettings({}), readSettings({ ANALYSER_URL }).analyser]).toEqual([undefined, undefined]);
});

test.each([
  [{ ANALYSER_TOKEN: 'key' }, 'ANALYSER_URL is not'],
  [{ ANALYSER_URL: 'not an address' }, 'ANALYSER_URL must'],
  [{ ANALYSER_URL: ANALYSER_URL.replace('//', '//user:key@') }, 'no user or password'],
  [{ ANALYSER_URL, ANALYSER_TOKEN: 'ключ' }, 'ANALYSER_TOKEN must'],
  [{ ANALYSER_URL, ANALYSER_KINDS: 'cough,ecg' }, 'ANALYSER_KINDS must'],
  [{ ANALYSER_URL, ANALYSER_TIMEOUT: '0' }, 'ANALYSER_TIMEOUT must'],
])('the settings %j are refused', (env, problem) => expect(() => readAnalyserSettings(env)).toThrow(problem));
