import type { VideoCall } from '@medcabinet/domain';
import { callChat } from '../chat/calls.ts';
import { subscribeOverSocket } from '../chat/chat-socket.ts';
import type { Client } from '../client/client.ts';
import { callEvents, currentCall } from './contract.ts';
import { toVideoCall, type WireCall } from './read-call.ts';

const POLL_WITHOUT_SOCKET_MS = 8000;
/** The subscription starts just after the connection does; the wait lets the catch-up overlap it. */
const CATCH_UP_AFTER_MS = 300;

/** The call that this person was in before the page was loaded. */
export async function loadCurrentCall(client: Client): Promise<VideoCall | undefined> {
  const wire = (await client.supports('video')) ? await callChat(client, currentCall, {}) : null;
  return wire ? toVideoCall(wire) : undefined;
}

/** Tells a patient once of each call that rings or is under way, until the returned function is called. */
export function watchCalls(client: Client, onCall: (call: VideoCall) => void): () => void {
  let stopListening: (() => void) | undefined;
  let isCurrent = false;
  let isStopped = false;
  let lastId = 0;

  function receive(wire: WireCall | null) {
    if (isStopped || !wire || wire.status === 'ended' || wire.id <= lastId) return;
    lastId = wire.id;
    onCall(toVideoCall(wire));
  }

  function catchUp() {
    if (!isStopped) callChat(client, currentCall, {}).then(receive, () => (isCurrent = false));
  }

  async function look() {
    // Asked each time, because a back end that could not be reached has not said no.
    if (isCurrent || !(await client.supports('video')) || isStopped) return;
    if (stopListening) return catchUp();
    stopListening = subscribeOverSocket(client, callEvents, {
      onEvent: receive,
      onLiveChange: (isLive) => {
        isCurrent = isLive;
        if (isLive) setTimeout(catchUp, CATCH_UP_AFTER_MS);
      },
    });
  }

  const poll = setInterval(() => void look(), POLL_WITHOUT_SOCKET_MS);
  void look();
  return () => {
    isStopped = true;
    clearInterval(poll);
    stopListening?.();
  };
}
