import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { buffer } from 'node:stream/consumers';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { WebSocket, WebSocketServer } from 'ws';

const FAULTS = ['droppedBefore', 'droppedAfter', 'delayed', 'repeated'];
const NOT_PASSED = [
  'host',
  'connection',
  'content-length',
  'content-encoding',
  'transfer-encoding',
  'if-none-match',
  'if-modified-since',
  'etag',
];

const passed = (headers) => Object.fromEntries(headers.filter(([name]) => !NOT_PASSED.includes(name)));

/** Stands between a browser and the test's own server, and is as bad a network as it is told to be. */
export async function startProxy(target) {
  const counts = Object.fromEntries(['passed', ...FAULTS, 'socketsCut'].map((name) => [name, 0]));
  const sockets = new WebSocketServer({ noServer: true });
  let random;
  let cutter;
  let isNextRelease = false;
  let lostFiles = /$^/;

  /** Takes one request, or one event of a socket, through its fate. `act` resolves once the server has replied. */
  async function relay({ act, reply, drop }) {
    const fault = random ? (FAULTS[uniformInt(random, 0, 3 * FAULTS.length - 1)] ?? 'passed') : undefined;
    if (fault) counts[fault]++;
    if (fault === 'droppedBefore') return drop();
    if (fault === 'delayed') await sleep(uniformInt(random, 200, 1500));
    const [answer] = await Promise.all([act(), fault === 'repeated' && act()]);
    return fault === 'droppedAfter' ? drop() : reply(answer);
  }

  /** The next release is this one with every file at another address, and nothing left at the old ones. */
  async function ask({ url, method, headers }, body) {
    if (lostFiles.test(url) || (isNextRelease && /^\/assets\/(?!next\/)/.test(url))) return { status: 404 };
    const response = await fetch(target + url.replace('/assets/next/', '/assets/'), {
      method,
      headers: passed(Object.entries(headers)),
      body: body.length > 0 ? body : undefined,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isRewritten = isNextRelease && /html|javascript|css/.test(response.headers.get('content-type'));
    return {
      status: response.status,
      // On a reused connection Chromium would quietly repeat a dropped request itself.
      headers: { ...passed([...response.headers]), connection: 'close' },
      body: isRewritten ? String(bytes).replaceAll(/assets\/(?=[\w.-]+\.\w+)/g, 'assets/next/') : bytes,
    };
  }

  const server = createServer((request, response) => {
    const drop = () => response.destroy();
    const reply = ({ status, headers, body }) => response.writeHead(status, headers).end(body);
    buffer(request)
      .then((body) => relay({ act: () => ask(request, body), reply, drop }))
      .catch(drop);
  });

  function join(near, far) {
    const awaited = new Map();
    const drop = () => [near, far].forEach((each) => each.terminate());
    for (const each of [near, far]) each.on('close', drop).on('error', drop);
    const idIn = (frame) => /"uniqueId":"([^"]+)"/.exec(frame)?.[1];
    far.on('message', (data) => (awaited.get(idIn(String(data))) ?? ((frame) => near.send(frame)))(String(data)));
    near.on('message', (data) => {
      const frame = String(data);
      const id = idIn(frame);
      if (!id) return far.send(frame);
      let answer;
      const act = () => {
        answer ??= new Promise((resolve) => awaited.set(id, resolve)).finally(() => awaited.delete(id));
        far.send(frame);
        return answer;
      };
      relay({ act, reply: (text) => near.send(text), drop }).catch(drop);
    });
  }

  server.on('upgrade', (request, socket, head) => {
    const far = new WebSocket(target.replace('http', 'ws') + request.url, request.headers['sec-websocket-protocol']);
    socket.on('error', () => far.terminate());
    far.on('error', () => socket.destroy());
    far.on('open', () => sockets.handleUpgrade(request, socket, head, (near) => join(near, far)));
  });

  function cutSockets() {
    counts.socketsCut += sockets.clients.size;
    for (const socket of sockets.clients) socket.terminate();
  }

  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    counts,
    /** From now on a third of requests and socket events go wrong, and all sockets are cut every few seconds. */
    misbehave(seed) {
      random = xoroshiro128plus(seed);
      cutter = setInterval(cutSockets, 7000);
    },
    release: () => void (isNextRelease = true),
    lose: (files) => void (lostFiles = files),
    close() {
      clearInterval(cutter);
      cutSockets();
      server.close();
      server.closeAllConnections();
    },
  };
}
