import { once } from 'node:events';
import { CHAT_PATH, HEALTH_SOCKET_PATH } from '@medcabinet/api/contract';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { refusal, until } from './user.js';

/** The protocol does not acknowledge a subscription, so `provoke` is repeated until one of its events is heard. */
export async function subscribe(context, { url, token }, { id, document }, provoke) {
  const socket = new WebSocket(url.replace('http', 'ws') + CHAT_PATH, 'graphql-transport-ws');
  context.after(() => socket.terminate());
  const subscription = { heard: [], closeCode: undefined };
  socket.on('close', (code) => (subscription.closeCode = code));
  socket.on('message', (data) => {
    const { type, payload } = JSON.parse(data);
    if (type === 'connection_ack') socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query: document } }));
    if (type === 'next') subscription.heard.push(payload.data[id]);
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } }));
  await until(`${id} is live`, () => provoke().then(() => subscription.heard.length > 0));
  return subscription;
}

const connect = (url) =>
  io(url, { path: HEALTH_SOCKET_PATH, transports: ['websocket'], forceNew: true, reconnection: false });

const exchange = (socket, name, input) =>
  new Promise((resolve, reject) => {
    for (const loss of ['connect_error', 'disconnect']) socket.once(loss, () => reject(new Error(loss)));
    socket.once(`${name}/success`, ({ data }) => resolve(data));
    socket.once(`${name}/error`, ({ error }) => reject(refusal(error)));
    socket.emit(name, input);
  });

export function askHealth({ url, token }, { id }, input) {
  const socket = connect(url);
  return exchange(socket, id, { uniqueId: id, ...input, token }).finally(() => socket.close());
}

/** A health socket that has said hello. `heard` has each push as its name and its payload. */
export async function watchHealth(context, { url, token }, clientId) {
  const socket = connect(url);
  context.after(() => socket.close());
  await exchange(socket, 'hello', { token, clientId });
  const watch = { heard: [], closeReason: undefined };
  socket.onAny((...push) => watch.heard.push(push)).on('disconnect', (reason) => (watch.closeReason = reason));
  return watch;
}
