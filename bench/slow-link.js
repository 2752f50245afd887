import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1460;

/** One direction of the link. Its connections take turns, a packet at a time. */
function createWire() {
  const waiting = new Set();
  let freeAt = 0;
  let timer;

  function transmit() {
    timer = undefined;
    // A flow that is deleted and added again goes to the back of the set, and is visited again.
    for (const flow of waiting) {
      if (freeAt > performance.now()) break;
      const packet = flow.packets.shift();
      freeAt += (packet?.length ?? 0) / BYTES_PER_MS;
      flow.deliver(packet, freeAt + ROUND_TRIP_MS / 2);
      waiting.delete(flow);
      if (flow.packets.length > 0) waiting.add(flow);
    }
    if (waiting.size > 0) timer = setTimeout(transmit, 1);
  }

  return function carry(from, to) {
    let delivered = Promise.resolve();
    const flow = {
      packets: [],
      deliver(packet, at) {
        delivered = delivered
          .then(() => at > performance.now() && new Promise((resume) => setTimeout(resume, at - performance.now())))
          .then(() => to.writable && (packet ? to.write(packet) : to.end()));
      },
    };
    function send(packet) {
      if (waiting.size === 0) freeAt = Math.max(freeAt, performance.now());
      flow.packets.push(packet);
      waiting.add(flow);
      timer ??= setTimeout(transmit);
    }
    from.on('data', (data) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) send(data.subarray(start, start + PACKET_BYTES));
    });
    from.on('close', () => send(undefined));
  };
}

/**
 * The phone's network as a TCP relay to a local server. The browser's own throttling covers one page and misses what
 * a service worker fetches; nothing gets past a relay.
 */
export async function openSlowLink(serverUrl) {
  const [up, down] = [createWire(), createWire()];
  const sockets = new Set();
  const relay = createServer({ noDelay: true }, (browser) => {
    const server = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true });
    for (const socket of [browser, server]) {
      sockets.add(socket);
      socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
    }
    down(server, browser);
    // The handshake.
    setTimeout(() => up(browser, server), ROUND_TRIP_MS);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  const dropConnections = () => sockets.forEach((socket) => socket.destroy());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    dropConnections,
    close() {
      relay.close();
      dropConnections();
    },
  };
}
