import type { Failure } from '../failure/failure.ts';
import type { Instant } from '../time/zones.ts';
import type { CallDevice, CallSide, CallSwitches, DeviceProblem, DeviceProblems, VideoCall } from './video-call.ts';

export type CallStage =
  | 'idle'
  | 'incoming'
  | 'elsewhere'
  | 'joining'
  | 'acquiring'
  | 'blocked'
  | 'checking'
  | 'dialing'
  | 'waiting'
  | 'connecting'
  | 'talking'
  | 'reconnecting'
  | 'leaving'
  | 'ended'
  | 'closed';

/** All that a call's screen shows. The cabinet and the desk draw the same one. */
export interface CallView {
  stage: CallStage;
  side: CallSide;
  /** Absent before staff dial, and while a patient only checks the devices. */
  call?: VideoCall;
  switches: CallSwitches;
  problems: DeviceProblems;
  willRecord: boolean;
  talkingSince?: Instant;
  /** This page gave up on the connection. */
  isLost: boolean;
  failure?: Failure;
}

/** What a person can do on that screen. */
export type CallCommand =
  | { type: 'ACCEPT'; withCamera: boolean }
  | { type: 'TOGGLE'; device: CallDevice }
  | { type: 'TOGGLE_RECORDING' | 'START' | 'RETRY' | 'HANG_UP' | 'CLOSE' };

/** What the server, the connection and the devices report. */
export type CallNews =
  | { type: 'BEGIN'; side: CallSide; call?: VideoCall }
  | { type: 'CALL_CHANGED'; call: VideoCall }
  | { type: 'DEVICE_LOST'; device: CallDevice; problem: DeviceProblem }
  | { type: 'NEGOTIATING' | 'CONNECTED' | 'INTERRUPTED' };
