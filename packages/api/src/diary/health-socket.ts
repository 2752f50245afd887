import { HEALTH_MODULES, type HealthModule } from '@medcabinet/domain';
import { io } from 'socket.io-client';
import type { Client, Received } from '../client/client.ts';
import { isRecord } from '../client/decode.ts';
import { socketRefusal } from '../client/socket-refusal.ts';
import { uniqueKey } from '../client/unique-key.ts';
import type { HealthEvent, InputOf } from '../declaration/declaration.ts';
import { confirmByReading, rememberSent, wasSent } from './confirm-write.ts';
import { HEALTH_SOCKET_PATH, healthPushes, hello } from './contract.ts';
import { exchange, type HealthWire } from './exchange.ts';
import { readInSlices } from './read-in-slices.ts';

type Asked<Declared extends HealthEvent> = Omit<InputOf<Declared>, 'token' | 'uniqueId'>;

export interface WriteOptions {
  /** The same key with the same input is one write, however often it is tried. */
  key: string;
  /** Re-reads, and says whether the write is there. Called where the back end acknowledges nothing. */
  isDone: () => Promise<boolean>;
  /** For a write that may have been sent long ago or from another tab: it is sent only if it is not there. */
  looksFirst?: boolean;
}

export interface HealthSocket {
  /** Resolves with the reply to this very request, so a late reply about another person can never be taken for it. */
  ask: <Declared extends HealthEvent>(event: Declared, input: Asked<Declared>) => Promise<Received<Declared>>;
  /** Resolves once the write is known to be stored: with the reply, where there is one. */
  write: <Declared extends HealthEvent>(
    event: Declared,
    input: Asked<Declared>,
    options: WriteOptions,
  ) => Promise<Received<Declared> | undefined>;
  /** Says hello for this person, now and after every reconnection. */
  greet: (personId: number) => void;
  /** Each returns the function that unsubscribes. */
  on: (event: 'danger_popup' | 'grants_changed' | 'reconnect', listener: () => void) => () => void;
  onChange: (listener: (personId: number, module: HealthModule | undefined) => void) => () => void;
}

function connect({ config, internal }: Client): HealthWire {
  const path = config.paths.healthSocket ?? HEALTH_SOCKET_PATH;
  // WebSocket first: long polling needs sticky sessions, and is only the way past a proxy that passes nothing else.
  const transports = ['websocket', 'polling'];
  return (
    internal.connectHealth?.() ??
    io(config.origins.health, { path, transports, tryAllTransports: true, forceNew: true })
  );
}

function open(client: Client, signal: AbortSignal): HealthSocket {
  const { session, internal } = client;
  const { token } = session.get();
  const wire = connect(client);
  signal.addEventListener('abort', () => wire.close());

  let greeted: number | undefined;
  let hasMissedEvents = false;
  const reconnectListeners = new Set<() => void>();
  const sayHello = () => greeted !== undefined && wire.connected && wire.emit(hello.id, { token, clientId: greeted });
  for (const gap of ['disconnect', 'connect_error']) wire.on(gap, () => (hasMissedEvents = true));
  wire.on('connect', () => {
    sayHello();
    if (hasMissedEvents) for (const listener of reconnectListeners) listener();
    hasMissedEvents = false;
  });

  function listen(event: string, listener: (payload: unknown) => void) {
    wire.on(event, listener);
    return () => void wire.off(event, listener);
  }

  async function request<Declared extends HealthEvent>(
    event: Declared,
    input: object,
    uniqueId: string,
    options: Partial<Parameters<typeof exchange>[1]> = {},
  ) {
    const payload = { ...input, token, uniqueId };
    const reply = await exchange(wire, { name: event.id, payload, repeats: true, signal, ...options });
    if (reply.error) throw await socketRefusal(client, reply.error, token);
    return readInSlices(reply.data, (part) => internal.read(event, part));
  }

  const write: HealthSocket['write'] = async (event, input, { key, isDone, looksFirst }) => {
    const isAcknowledged = await client.supports('diary-sync');
    if ((looksFirst || (!isAcknowledged && wasSent(session, key))) && (await isDone())) return undefined;
    if (isAcknowledged) return request(event, input, key);
    const settled = new AbortController();
    return new Promise<Received<typeof event> | undefined>((resolve, reject) => {
      const onSent = () => {
        rememberSent(session, key);
        confirmByReading(isDone, settled.signal).then(() => resolve(undefined), reject);
      };
      request(event, input, key, { repeats: false, signal: settled.signal, onSent }).then(resolve, reject);
    }).finally(() => settled.abort());
  };

  return {
    write,
    ask: (event, input) => request(event, input, uniqueKey()),
    greet(personId) {
      if (personId === greeted) return;
      greeted = personId;
      sayHello();
    },
    on(event, listener) {
      if (event !== 'reconnect') return listen(event, () => listener());
      reconnectListeners.add(listener);
      return () => void reconnectListeners.delete(listener);
    },
    onChange: (listener) =>
      listen(healthPushes.change, (change) => {
        if (!isRecord(change) || typeof change.clientId !== 'number') return;
        const module = HEALTH_MODULES.find((each) => each === change.module);
        listener(change.clientId, module);
      }),
  };
}

const sockets = new WeakMap<Client, HealthSocket>();

/** The session's one socket, opened at the first call and closed with the session. */
export function healthSocketOf(client: Client): HealthSocket {
  const known = sockets.get(client);
  if (known) return known;
  const closing = new AbortController();
  const stopFollowing = client.session.subscribe(() => {
    stopFollowing();
    sockets.delete(client);
    closing.abort();
  });
  const socket = open(client, closing.signal);
  sockets.set(client, socket);
  return socket;
}
