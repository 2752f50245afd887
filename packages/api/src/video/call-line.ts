import type { CallNews, CallSide, CallSwitches, VideoCall } from '@medcabinet/domain';
import { callChat } from '../chat/calls.ts';
import { subscribeOverSocket } from '../chat/chat-socket.ts';
import type { Client } from '../client/client.ts';
import { createSignal, createStore } from '../client/store.ts';
import { uniqueKey } from '../client/unique-key.ts';
import { callEvents, endCall, joinCall, startCall, syncCall } from './contract.ts';
import { createDevices, type Tracks } from './devices.ts';
import { createPeerLink, type PeerLink } from './peer-link.ts';
import { toPeerConfiguration, toVideoCall, type WireCall } from './read-call.ts';
import { readSignal } from './signal.ts';

/** Also the poll that carries a call where no WebSocket gets through. */
const HEARTBEAT_MS = 4000;
/** Candidates come in bursts. */
const GATHER_SIGNAL_MS = 100;

export interface CallOccasion {
  side: CallSide;
  /** A call that already rings or is under way. */
  call?: VideoCall;
  /** The task that staff are about to call about. With neither, the devices are only checked. */
  taskId?: number;
}

/** The server, the devices and the connection of one call on one page: the call machine's services, and its news. */
export function createCallLine(client: Client, { side, call, taskId = call?.taskId }: CallOccasion) {
  const seat = uniqueKey();
  const news = createSignal<CallNews>();
  const streams = createStore<{ localStream?: MediaStream; remoteStream?: MediaStream }>({});
  let latest: WireCall | undefined;
  let link: PeerLink | undefined;
  let tracks: Tracks = {};
  let switches: CallSwitches = { microphone: true, camera: true };
  let dialing: Promise<unknown> | undefined;
  /** Set once this page has hung up, whether or not the server has heard. */
  let farewell: { isLost: boolean } | undefined;
  let gathering: ReturnType<typeof setTimeout> | undefined;

  const devices = createDevices({
    onChange: (next) => {
      tracks = next;
      const live = Object.values(next).filter(Boolean);
      streams.set({ ...streams.get(), localStream: live.length > 0 ? new MediaStream(live) : undefined });
      link?.send(next);
    },
    onLost: (device, problem) => news.emit({ type: 'DEVICE_LOST', device, problem }),
  });

  const knownId = () => latest?.id ?? call?.id;
  const address = () => ({ chatId: taskId ?? 0, callId: knownId() ?? 0 });

  function followOtherSide() {
    const signal = readSignal(latest?.otherSignal);
    if (signal) link?.hear(signal);
  }

  function keep(wire: WireCall): VideoCall {
    if (latest?.id !== wire.id || wire.version >= latest.version) latest = wire;
    return toVideoCall(latest, seat);
  }

  function receive(wire: WireCall) {
    if (wire.id !== knownId()) return;
    news.emit({ type: 'CALL_CHANGED', call: keep(wire) });
    followOtherSide();
  }

  function sync() {
    if (knownId() === undefined || latest?.status === 'ended') return;
    if (farewell) return void callChat(client, endCall, { ...address(), ...farewell }).then(receive, () => undefined);
    const signal = link && JSON.stringify({ ...link.says(), switches });
    const input = { ...address(), seat, signal, isConnected: link?.isConnected() === true };
    // The next heartbeat says it all again.
    callChat(client, syncCall, input).then(receive, () => undefined);
  }

  function syncSoon() {
    gathering ??= setTimeout(() => {
      gathering = undefined;
      sync();
    }, GATHER_SIGNAL_MS);
  }

  function release() {
    link?.close();
    link = undefined;
    devices.release();
    streams.set({});
  }

  return {
    streams,
    now: () => Date.now(),

    dial(isRecorded: boolean) {
      const dialled = callChat(client, startCall, { chatId: address().chatId, seat, isRecorded }, true).then(keep);
      dialing = dialled;
      return dialled;
    },
    join: async () => keep(await callChat(client, joinCall, { ...address(), seat }, true)),
    async hangUp(isLost: boolean) {
      farewell = { isLost };
      await dialing;
      return keep(await callChat(client, endCall, { ...address(), isLost }, true));
    },

    openDevices: (wanted: CallSwitches) => devices.open(wanted),
    setDevices(next: CallSwitches) {
      switches = next;
      devices.set(next);
      if (link) syncSoon();
    },

    connect() {
      link = createPeerLink({
        isOfferer: side === 'staff',
        configuration: () => (latest ? toPeerConfiguration(latest) : {}),
        onNegotiation: syncSoon,
        onStream: (remoteStream) => streams.set({ ...streams.get(), remoteStream }),
        onNews: (report) => {
          news.emit(report);
          syncSoon();
        },
      });
      link.send(tracks);
      syncSoon();
    },
    release,

    /** Stopping also frees the devices, so that signing out or leaving puts the camera off whatever the state. */
    listen(onNews: (news: CallNews) => void) {
      const stops = [news.subscribe(onNews), release];
      onNews({ type: 'BEGIN', side, call });
      if (taskId !== undefined) {
        const heartbeat = setInterval(sync, HEARTBEAT_MS);
        stops.push(
          () => clearInterval(heartbeat),
          () => clearTimeout(gathering),
          subscribeOverSocket(client, callEvents, { onEvent: receive, onLiveChange: (isLive) => isLive && syncSoon() }),
        );
      }
      return () => {
        stops.forEach((stop) => stop());
        gathering = undefined;
      };
    },
  };
}
