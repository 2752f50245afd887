import { once } from 'node:events';
import { CHAT_KEEPALIVE_MS, CHAT_PATH, chatOperations, HEALTH_SOCKET_PATH } from '@medcabinet/api/contract';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';
import { DESK_QUEUE, send, sendToChat, UNREAD_TASKS } from './cabinet-requests.js';

const POLL_MS = 30_000;
const GATHER_CHANGES_MS = 300;

const { chatEvents, callEvents, readChat } = chatOperations;

/** Tabs were not opened in the same instant, so each starts at its own `phase` of the period. */
function repeat(work, periodMs, phase, signal) {
  let timer = setTimeout(function again() {
    timer = setTimeout(again, periodMs);
    work();
  }, periodMs * phase);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

async function openChatSocket({ url, signal, onFault }, { token }, phase, onEvent) {
  const socket = new WebSocket(url.replace('http', 'ws') + CHAT_PATH, 'graphql-transport-ws');
  const say = (message) => socket.send(JSON.stringify(message));
  signal.addEventListener('abort', () => socket.terminate());
  socket.on('error', onFault).on('close', (code) => onFault(new Error(`A chat socket closed with ${code}`)));
  await once(socket, 'open', { signal });
  say({ type: 'connection_init', payload: { authorization: `Bearer ${token}` } });
  await once(socket, 'message', { signal });
  socket.on('message', (data) => {
    const { type, payload } = JSON.parse(data);
    if (type === 'next' && payload.data?.chatEvents) onEvent(payload.data.chatEvents);
    else if (type !== 'pong') onFault(new Error(`A chat socket was sent ${type}`, { cause: payload }));
  });
  for (const { id, document } of [chatEvents, callEvents]) say({ id, type: 'subscribe', payload: { query: document } });
  repeat(() => say({ type: 'ping' }), CHAT_KEEPALIVE_MS, phase, signal);
}

async function openHealthSocket({ url, signal, onFault }, { token, id }) {
  const socket = io(url, {
    path: HEALTH_SOCKET_PATH,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    // A browser deflates every frame, which makes the server keep an inflater for the socket.
    perMessageDeflate: { threshold: 0 },
  });
  signal.addEventListener('abort', () => socket.close());
  for (const event of ['connect_error', 'disconnect', 'hello/error'])
    socket.on(event, (cause) => onFault(new Error(`A health socket had ${event}`, { cause })));
  socket.emit('hello', { token, clientId: id });
  await once(socket, 'hello/success', { signal });
}

/** Reloads its list on a timer and after events, and marks what the other side writes as read. */
async function openTab(run, user, phase, { listPath, otherSide }) {
  const { url, signal, onMessage, onRequest, onFault } = run;
  const track = (request) => request.then(onRequest, onFault);
  const reload = () => signal.aborted || track(send(url, user, listPath));
  let gathering;
  await openChatSocket(run, user, phase, ({ chatId, message }) => {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      reload();
    }, GATHER_CHANGES_MS);
    if (!message) return;
    onMessage(user, message);
    if (message.type === otherSide) track(sendToChat(url, user, readChat, { chatId, lastId: message.id }));
  });
  repeat(reload, POLL_MS, phase, signal);
}

/** The sockets and requests of a signed-in tab of the cabinet, until `run.signal` aborts. */
export const openCabinet = (run, patient, phase) =>
  Promise.all([
    openTab(run, patient, phase, { listPath: UNREAD_TASKS, otherSide: 'admin' }),
    openHealthSocket(run, patient),
  ]);

export const openDesk = (run, doctor, phase) =>
  openTab(run, doctor, phase, { listPath: DESK_QUEUE, otherSide: 'client' });
