import type { CallNews } from '@medcabinet/domain';
import { uniqueKey } from '../client/unique-key.ts';
import type { Tracks } from './devices.ts';
import type { Negotiation, Signal } from './signal.ts';

/** A short gap often closes by itself. */
const FIRST_RESTART_MS = 2000;
const NEXT_RESTART_MS = 12_000;
const MAX_CANDIDATES = 60;

const KINDS = { microphone: 'audio', camera: 'video' } as const;

interface LinkOptions {
  /** Only one side ever offers, so two offers cannot cross. */
  isOfferer: boolean;
  configuration: () => RTCConfiguration;
  onNegotiation: () => void;
  onStream: (stream: MediaStream) => void;
  onNews: (news: CallNews) => void;
}

/** One page's end of the WebRTC connection. It follows the other side's latest signal, whatever came before it. */
export function createPeerLink({ isOfferer, configuration, onNegotiation, onStream, onNews }: LinkOptions) {
  const peer = uniqueKey();
  let current: { connection: RTCPeerConnection; partner: string; heardRound: number; added: Set<string> } | undefined;
  let negotiation: Negotiation | undefined;
  let tracks: Tracks = {};
  let restartTimer: ReturnType<typeof setTimeout> | undefined;
  let isClosed = false;
  let turn: Promise<unknown> = Promise.resolve();

  /** A step that fails leaves the link unconnected, which the next restart or the call's timeout deals with. */
  function inTurn(step: () => Promise<unknown>) {
    turn = turn.then(() => (isClosed ? undefined : step())).catch(() => undefined);
  }

  async function sendTracks() {
    for (const transceiver of current?.connection.getTransceivers() ?? []) {
      transceiver.direction = 'sendrecv';
      const isAudio = transceiver.receiver.track.kind === KINDS.microphone;
      await transceiver.sender.replaceTrack((isAudio ? tracks.microphone : tracks.camera) ?? null);
    }
  }

  async function describe(round: number) {
    if (!current) return;
    const { connection, partner } = current;
    connection.setConfiguration(configuration());
    await sendTracks();
    const description = await (isOfferer
      ? connection.createOffer({ iceRestart: round > 1 })
      : connection.createAnswer());
    negotiation = { partner, round, sdp: description.sdp ?? '', candidates: [] };
    await connection.setLocalDescription(description);
    onNegotiation();
  }

  function restartAfter(wait: number) {
    clearTimeout(restartTimer);
    if (!isOfferer) return;
    restartTimer = setTimeout(() => {
      inTurn(() => describe((negotiation?.round ?? 0) + 1));
      restartAfter(NEXT_RESTART_MS);
    }, wait);
  }

  function connectTo(partner: string) {
    if (current) onNews({ type: 'INTERRUPTED' });
    current?.connection.close();
    const connection = new RTCPeerConnection(configuration());
    current = { connection, partner, heardRound: 0, added: new Set() };
    // Both kinds from the start, so that a camera switched on later needs no new offer.
    if (isOfferer) for (const kind of Object.values(KINDS)) connection.addTransceiver(kind);

    connection.addEventListener('icecandidate', ({ candidate }) => {
      if (!candidate?.candidate || !negotiation || negotiation.candidates.length >= MAX_CANDIDATES) return;
      negotiation.candidates.push({ candidate: candidate.candidate, sdpMid: candidate.sdpMid });
      onNegotiation();
    });
    connection.addEventListener('track', () =>
      onStream(new MediaStream(connection.getReceivers().map(({ track }) => track))),
    );
    connection.addEventListener('connectionstatechange', () => {
      const state = connection.connectionState;
      if (state === 'connected') {
        clearTimeout(restartTimer);
        onNews({ type: 'CONNECTED' });
      } else if (state === 'disconnected' || state === 'failed') {
        onNews({ type: 'INTERRUPTED' });
        restartAfter(FIRST_RESTART_MS);
      }
    });
    restartAfter(NEXT_RESTART_MS);
    onNews({ type: 'NEGOTIATING' });
  }

  async function follow({ peer: partner, negotiation: theirs }: Signal) {
    if (current?.partner !== partner) {
      connectTo(partner);
      if (isOfferer) await describe(1);
    }
    if (!current || theirs?.partner !== peer) return;
    const { connection, added } = current;

    if (theirs.round > current.heardRound && (!isOfferer || theirs.round === negotiation?.round)) {
      await connection.setRemoteDescription({ type: isOfferer ? 'answer' : 'offer', sdp: theirs.sdp });
      current.heardRound = theirs.round;
      added.clear();
      if (!isOfferer) await describe(theirs.round);
    }
    if (theirs.round !== current.heardRound) return;
    for (const each of theirs.candidates.filter(({ candidate }) => !added.has(candidate))) {
      added.add(each.candidate);
      // One that this browser cannot use must not keep the others from being tried.
      await connection.addIceCandidate(each).catch(() => undefined);
    }
  }

  return {
    says: () => ({ peer, negotiation }),
    isConnected: () => current?.connection.connectionState === 'connected',
    hear: (signal: Signal) => inTurn(() => follow(signal)),
    send(next: Tracks) {
      tracks = next;
      inTurn(sendTracks);
    },
    close() {
      isClosed = true;
      clearTimeout(restartTimer);
      current?.connection.close();
    },
  };
}

export type PeerLink = ReturnType<typeof createPeerLink>;
