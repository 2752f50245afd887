import {
  failureOf,
  type CallCommand,
  type CallDevice,
  type CallNews,
  type CallSide,
  type CallSwitches,
  type CallView,
  type DeviceProblem,
  type DeviceProblems,
  type Instant,
  type VideoCall,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';

export interface CallServices {
  dial: (isRecorded: boolean) => Promise<VideoCall>;
  /** Answers, or takes the call over from another page. A call that has ended is returned as it is. */
  join: () => Promise<VideoCall>;
  /** Waits for a `dial` that is under way. */
  hangUp: (isLost: boolean) => Promise<VideoCall>;
  openDevices: (switches: CallSwitches) => Promise<DeviceProblems>;
  setDevices: (switches: CallSwitches) => void;
  /** Its progress arrives as `NEGOTIATING`, `CONNECTED` and `INTERRUPTED`. */
  connect: () => void;
  /** Closes the connection and frees the devices. */
  release: () => void;
  now: () => Instant;
}

export type CallContext = Omit<CallView, 'stage'>;

export type CallEvent = CallCommand | CallNews;

export function setupCall(services: CallServices) {
  return setup({
    types: { context: {} as CallContext, events: {} as CallEvent },
    actors: {
      dial: fromPromise(({ input }: { input: CallContext }) => services.dial(input.willRecord)),
      join: fromPromise(() => services.join()),
      hangUp: fromPromise(({ input }: { input: CallContext }) => services.hangUp(input.isLost)),
      openDevices: fromPromise(({ input }: { input: CallContext }) => services.openDevices(input.switches)),
    },
    delays: {
      connectionWait: 40_000,
      // Longer than the server waits for a silent side, so that its word usually comes first.
      reconnectionWait: 75_000,
    },
    actions: {
      begin: assign((_, { side, call }: { side: CallSide; call?: VideoCall }) => ({ side, call })),
      keepCall: assign((_, call: VideoCall) => ({ call })),
      chooseCamera: assign((_, camera: boolean) => ({ switches: { microphone: true, camera } })),
      keepProblems: assign(({ context: { switches } }, problems: DeviceProblems) => ({
        problems,
        switches: { ...switches, camera: switches.camera && !(problems.camera && !problems.microphone) },
      })),
      toggle: assign(({ context: { switches, problems } }, device: CallDevice) => ({
        switches: { ...switches, [device]: !switches[device] },
        problems: { ...problems, [device]: undefined },
      })),
      loseDevice: assign(({ context }, { device, problem }: { device: CallDevice; problem: DeviceProblem }) => ({
        switches: { ...context.switches, [device]: false },
        problems: { ...context.problems, [device]: problem },
      })),
      toggleRecording: assign({ willRecord: ({ context }) => !context.willRecord }),
      startTimer: assign({ talkingSince: ({ context }) => context.call?.connectedAt ?? services.now() }),
      giveUp: assign({ isLost: true }),
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearFailure: assign({ failure: undefined }),
      setDevices: ({ context }) => services.setDevices(context.switches),
      connect: () => services.connect(),
      release: () => services.release(),
    },
    guards: {
      isRinging: (_, call: VideoCall | undefined) => call?.status === 'ringing' && !call.isElsewhere,
      isElsewhere: (_, call: VideoCall | undefined) => call?.isElsewhere === true,
      hasEnded: (_, call: VideoCall) => call.status === 'ended',
      wasElsewhere: ({ context }) => context.call?.isElsewhere === true,
      hasCall: ({ context }) => context.call !== undefined,
      isAboutToDial: ({ context }) => context.side === 'staff' && !context.call,
      hasNoMicrophone: (_, problems: DeviceProblems) => problems.microphone !== undefined,
    },
  });
}
