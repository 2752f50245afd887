import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { CHAT_KEEPALIVE_MS } from '@medcabinet/api/contract';
import { execute, GraphQLError, subscribe, type GraphQLSchema } from 'graphql';
import { CloseCode, handleProtocols, makeServer } from 'graphql-ws';
import { WebSocketServer, type WebSocket } from 'ws';
import { bearerToken, findCaller, watchSession } from '../auth/sessions.ts';
import { MAX_REQUEST_BYTES } from '../calls/validation.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { callerAddress } from './caller-address.ts';
import { formatErrors, formatResult, prepare } from './graphql.ts';

const MAX_OPERATIONS = 100;
const GOING_AWAY = 1001;
/** Unlike the protocol's own 4500, this code lets a client reconnect. */
const TRY_AGAIN_LATER = 1013;

function dropWhenSilent(socket: WebSocket) {
  let hasAnswered = true;
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, CHAT_KEEPALIVE_MS);
  socket.on('pong', () => (hasAnswered = true)).once('close', () => clearInterval(timer));
}

export function createChatSocket(services: Services, schema: GraphQLSchema) {
  const addressOf = callerAddress(services.settings.trustedProxies);
  const protocol = makeServer<{ authorization?: unknown }, { socket: WebSocket; address: string }>({
    // graphql ships two builds, and a schema runs only in the one that made it.
    execute,
    subscribe,
    async onConnect({ connectionParams, extra: { socket } }) {
      const token = bearerToken(connectionParams?.authorization);
      if (!token || !(await findCaller(services, token)) || socket.readyState !== socket.OPEN) return false;
      socket.once(
        'close',
        watchSession(services, token, () => socket.close(CloseCode.Forbidden, 'Forbidden')),
      );
      return true;
    },
    onSubscribe({ connectionParams, subscriptions, extra: { address } }, _id, request) {
      if (Object.keys(subscriptions).length > MAX_OPERATIONS) return [new GraphQLError('Too many operations at once.')];
      return prepare(schema, request, { token: bearerToken(connectionParams?.authorization), address });
    },
    onNext: (_context, _id, _request, _args, result) => formatResult(result),
    onError: (_context, _id, _request, errors) => formatErrors(errors),
  });

  function serve(socket: WebSocket, request: IncomingMessage) {
    const fail = (error: unknown) => {
      logFault('chat socket', error);
      socket.close(TRY_AGAIN_LATER);
    };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => socket.send(data),
        // A reason may quote the client's own id, and a frame has room for 123 bytes of it.
        close: (code, reason = '') => socket.close(code, Buffer.byteLength(reason) > 123 ? undefined : reason),
        onMessage: (handle) => socket.on('message', (data: Buffer) => void handle(data.toString()).catch(fail)),
      },
      { socket, address: addressOf(request) },
    );
    socket.once('close', (code, reason) => void closed(code, reason.toString()).catch(fail));
    // A broken or oversized frame is the client's fault, and ws has already closed with the fitting code.
    socket.on('error', () => {});
    dropWhenSilent(socket);
  }

  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES, handleProtocols });
  return {
    upgrade: (request: IncomingMessage, connection: Duplex, head: Buffer) =>
      server.handleUpgrade(request, connection, head, serve),
    interrupt() {
      for (const socket of server.clients) socket.close(TRY_AGAIN_LATER);
    },
    close() {
      for (const socket of server.clients) socket.close(GOING_AWAY);
      server.close();
    },
  };
}
