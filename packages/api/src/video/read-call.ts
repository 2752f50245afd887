import type { VideoCall } from '@medcabinet/domain';
import type { Received } from '../client/client.ts';
import type { callEvents } from './contract.ts';
import { readSignal } from './signal.ts';

export type WireCall = Received<typeof callEvents>;

/** As the page with this seat sees it. */
export function toVideoCall(wire: WireCall, seat?: string): VideoCall {
  const seconds = wire.seconds ?? undefined;
  const status = wire.status === 'unknown' ? 'answered' : wire.status;
  return {
    id: wire.id,
    taskId: wire.chatId,
    status,
    ending: wire.ending === 'unknown' ? undefined : (wire.ending ?? undefined),
    doctor: { name: wire.doctorName, speciality: wire.speciality ?? undefined },
    isRecorded: wire.isRecorded,
    isElsewhere: Boolean(wire.seat) && wire.seat !== seat,
    ...(status === 'ended' ? { seconds } : seconds !== undefined && { connectedAt: Date.now() - seconds * 1000 }),
    otherDevices: readSignal(wire.otherSignal)?.switches ?? { microphone: true, camera: false },
  };
}

export function toPeerConfiguration({ iceServers, isRelayOnly }: WireCall): RTCConfiguration {
  return {
    iceServers: iceServers.map(({ urls, username, credential }) => ({
      urls,
      ...(username && credential && { username, credential }),
    })),
    iceTransportPolicy: isRelayOnly ? 'relay' : 'all',
    bundlePolicy: 'max-bundle',
  };
}
