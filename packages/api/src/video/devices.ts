import type { CallDevice, CallSwitches, DeviceProblem, DeviceProblems } from '@medcabinet/domain';

const DEVICES = ['microphone', 'camera'] as const;

/** Modest on purpose: it has to be encoded by a cheap phone and sent over a mobile network. */
const CONSTRAINTS: Record<CallDevice, MediaStreamConstraints> = {
  microphone: { audio: { echoCancellation: true, noiseSuppression: true } },
  camera: { video: { facingMode: 'user', width: { ideal: 640 }, height: { ideal: 480 }, frameRate: { ideal: 24 } } },
};

const PROBLEMS: Record<string, DeviceProblem> = {
  NotAllowedError: 'denied',
  SecurityError: 'denied',
  NotFoundError: 'missing',
  OverconstrainedError: 'missing',
  NotSupportedError: 'unsupported',
};

export type Tracks = Partial<Record<CallDevice, MediaStreamTrack>>;

interface DeviceListener {
  onChange: (tracks: Tracks) => void;
  onLost: (device: CallDevice, problem: DeviceProblem) => void;
}

const problemOf = (error: unknown) => PROBLEMS[(error as Error).name] ?? 'busy';

/** The microphone and the camera of one call. */
export function createDevices({ onChange, onLost }: DeviceListener) {
  let tracks: Tracks = {};
  /** Nothing while released. A permission may be granted long after the person has left. */
  let wanted: CallSwitches | undefined;

  function put(device: CallDevice, track: MediaStreamTrack | undefined) {
    tracks[device]?.stop();
    tracks = { ...tracks, [device]: track };
    track?.addEventListener('ended', () => {
      put(device, undefined);
      onLost(device, 'missing');
    });
    onChange(tracks);
  }

  function applySwitches() {
    if (tracks.microphone) tracks.microphone.enabled = wanted?.microphone === true;
    // Stopped, not blanked, so that the camera's light goes out.
    if (tracks.camera && !wanted?.camera) put('camera', undefined);
  }

  async function ask(devices: CallDevice[]) {
    const stream = await navigator.mediaDevices.getUserMedia(
      Object.assign({}, ...devices.map((device) => CONSTRAINTS[device])) as MediaStreamConstraints,
    );
    for (const track of stream.getTracks()) {
      if (wanted) put(track.kind === 'audio' ? 'microphone' : 'camera', track);
      else track.stop();
    }
    applySwitches();
  }

  return {
    /** Never rejects: what did not open is named with its cause. */
    async open(switches: CallSwitches): Promise<DeviceProblems> {
      // Browsers hide both from a page served over plain HTTP.
      if (!('mediaDevices' in navigator && 'RTCPeerConnection' in globalThis)) return { microphone: 'unsupported' };
      wanted = switches;
      const problems: DeviceProblems = {};
      // Together first, for one question from the browser; then the microphone alone, for a call without video.
      if (switches.camera) await ask([...DEVICES]).catch((error: unknown) => (problems.camera = problemOf(error)));
      if (wanted && !tracks.microphone) {
        await ask(['microphone']).catch((error: unknown) => (problems.microphone = problemOf(error)));
      }
      return problems;
    },

    set(switches: CallSwitches) {
      const before = wanted;
      wanted = switches;
      applySwitches();
      for (const device of DEVICES) {
        if (!switches[device] || before?.[device] || tracks[device]) continue;
        ask([device]).catch((error: unknown) => onLost(device, problemOf(error)));
      }
    },

    release() {
      wanted = undefined;
      for (const device of DEVICES) if (tracks[device]) put(device, undefined);
    },
  };
}
