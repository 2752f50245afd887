import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { StartupError } from '../startup/startup-error.ts';
import { createGatewaySms } from './gateway-sms.ts';
import { readSmsSettings } from './settings.ts';

const PHONE = '77011234567';
const TEXT = 'Код 0427: "a&to=1" + 100% \\ $& {phone} #\n/../?';
const KEY = 'secret-key';
const JSON_BODY = `{"key":"${KEY}","to":"+{phone}","text":"{text}"}`;

async function openGateway(respond = (response) => response.end('{"status":"OK"}')) {
  const received = [];
  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    void readText(request).then((body) => {
      received.push({ method, headers, url: new URL(url, 'http://127.0.0.1'), body });
      respond(response);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const send = ({ path = `/send?key=${KEY}`, ...env }, changes = {}) =>
    createGatewaySms({ ...readSmsSettings({ SMS_URL: origin + path, ...env }), ...changes }).send(PHONE, TEXT);
  return { received, send };
}

async function expectDiscreetFailure(sending, message) {
  await expect(sending).rejects.toThrow(message);
  expect(inspect(await sending.catch((error) => error))).not.toMatch(new RegExp(`${KEY}|${PHONE}|0427`));
}

describe('a message arrives as it was written', () => {
  test('in a JSON body, with the configured headers', async () => {
    const { received, send } = await openGateway();
    await send({ SMS_BODY: JSON_BODY, SMS_HEADERS: '{"Authorization":"Bearer k"}', SMS_SUCCESS_PATTERN: '"OK"' });
    expect(received).toMatchObject([
      { method: 'POST', headers: { authorization: 'Bearer k', 'content-type': 'application/json' } },
    ]);
    expect(JSON.parse(received[0].body)).toEqual({ key: KEY, to: `+${PHONE}`, text: TEXT });
  });

  test('in a JSON body that takes the phone as a number', async () => {
    const { received, send } = await openGateway();
    await send({ SMS_BODY: '{"to":[{phone}],"text":"{text}"}' });
    expect(JSON.parse(received[0].body)).toEqual({ to: [Number(PHONE)], text: TEXT });
  });

  test('in a form', async () => {
    const { received, send } = await openGateway();
    await send({ SMS_BODY: 'from=Клиника&to=%2B{phone}&msg={text}', SMS_BODY_FORMAT: 'form' });
    const [{ headers, body }] = received;
    expect(headers['content-type']).toBe('application/x-www-form-urlencoded');
    expect(Object.fromEntries(new URLSearchParams(body))).toEqual({ from: 'Клиника', to: `+${PHONE}`, msg: TEXT });
  });

  test('in the address', async () => {
    const { received, send } = await openGateway();
    await send({ path: '/to/{phone}?msg={text}', SMS_METHOD: 'GET' });
    const [{ method, url }] = received;
    expect([method, url.pathname, [...url.searchParams]]).toEqual(['GET', `/to/${PHONE}`, [['msg', TEXT]]]);
  });
});

describe('a failure is named without the key, the number or the code', () => {
  const echo = `{"status":"ERROR","key":"${KEY}","to":"${PHONE}","text":"0427"}`;

  test.for([
    ['an error status', (response) => response.writeHead(402).end(echo), 'status 402'],
    ['200 with an error in the body', (response) => response.end(echo), 'SMS_SUCCESS_PATTERN'],
    ['a redirect', (response) => response.writeHead(307, { location: '/elsewhere' }).end(), 'status 307'],
    ['a dropped connection', (response) => response.destroy(), 'could not be reached'],
    ['a reply with no end', (response) => response.write('x'.repeat(100_000)), 'SMS_SUCCESS_PATTERN'],
  ])('after %s, and the message is not repeated', async ([, respond, message]) => {
    const { received, send } = await openGateway(respond);
    await expectDiscreetFailure(send({ SMS_BODY: JSON_BODY, SMS_SUCCESS_PATTERN: '"OK"' }), message);
    expect(received).toHaveLength(1);
  });

  test.for([
    ['before the reply', () => {}],
    ['in the middle of the reply', (response) => response.write('{')],
  ])('after silence %s', async ([, respond]) => {
    const { send } = await openGateway(respond);
    const sending = send({ SMS_BODY: JSON_BODY, SMS_SUCCESS_PATTERN: '"OK"' }, { timeoutMs: 100 });
    await expectDiscreetFailure(sending, 'did not answer in 0.1 s');
  });
});

describe('the settings', () => {
  test('name no gateway by default', () => {
    expect(readSmsSettings({ SMS_URL: '' })).toBeUndefined();
  });

  test.for([
    [{ SMS_URL: '' }, 'SMS_BODY is set, but SMS_URL is not'],
    [{ SMS_URL: `gateway.example/${KEY}` }, 'SMS_URL must be an http'],
    [{ SMS_URL: 'https://{phone}.example/' }, 'only in its path or query'],
    [{ SMS_URL: `https://user:${KEY}@gateway.example/` }, 'no user or password'],
    [{ SMS_METHOD: 'SEND' }, 'SMS_METHOD must be'],
    [{ SMS_METHOD: 'GET' }, 'SMS_BODY cannot be sent'],
    [{ SMS_HEADERS: `Authorization: ${KEY}` }, 'SMS_HEADERS must be'],
    [{ SMS_HEADERS: `["${KEY}"]` }, 'SMS_HEADERS must be'],
    [{ SMS_HEADERS: `{"Authorization":"a\\n${KEY}"}` }, 'SMS_HEADERS must be'],
    [{ SMS_BODY: '{"to":"{phone}"}' }, 'must contain {text}'],
    [{ SMS_BODY: `{"key":"${KEY}","to":"{phone}","text":{text}}` }, 'SMS_BODY must be JSON'],
    [{ SMS_SUCCESS_PATTERN: '(' }, 'SMS_SUCCESS_PATTERN must be'],
  ])('refuse %j without repeating a secret', ([env, message]) => {
    const read = () => readSmsSettings({ SMS_URL: 'https://gateway.example/', SMS_BODY: JSON_BODY, ...env });
    expect(read).toThrow(StartupError);
    expect(read).toThrow(message);
    expect(read).not.toThrow(KEY);
  });
});
