export type { CallCommand, CallNews, CallStage, CallView } from './call-view.ts';
export type {
  CallDevice,
  CallEnding,
  CallSide,
  CallSwitches,
  DeviceProblem,
  DeviceProblems,
  VideoCall,
} from './video-call.ts';
