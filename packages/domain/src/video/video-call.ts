import type { Instant } from '../time/zones.ts';

/** Staff call, and the patient answers. */
export type CallSide = 'patient' | 'staff';

/** `failed` was answered but never connected; `dropped` was connected and then lost. */
export type CallEnding = 'finished' | 'missed' | 'rejected' | 'failed' | 'dropped';

/** A call as one page sees it. */
export interface VideoCall {
  id: number;
  taskId: number;
  status: 'ringing' | 'answered' | 'ended';
  ending?: CallEnding;
  doctor: { name: string; speciality?: string };
  /** The doctor has said that they record it by their own means. */
  isRecorded: boolean;
  /** This side is in the call from another page: a second tab, or this one before a reload. */
  isElsewhere: boolean;
  /** By this device's clock. */
  connectedAt?: Instant;
  /** How long the two were connected, once the call has ended. */
  seconds?: number;
  otherDevices: CallSwitches;
}

export type CallDevice = 'microphone' | 'camera';

/** Which devices are on. */
export type CallSwitches = Record<CallDevice, boolean>;

export type DeviceProblem = 'denied' | 'missing' | 'busy' | 'unsupported';

export type DeviceProblems = Partial<Record<CallDevice, DeviceProblem>>;
