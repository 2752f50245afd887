import type { CallCommand, CallView } from '@medcabinet/domain';

/** What every part of the call's window is drawn from. */
export interface CallScene {
  view: CallView;
  onCommand: (command: CallCommand) => void;
  /** The other person: the doctor for a patient, the patient for staff. */
  partner?: { name: string; detail?: string };
  /** The number to ring when the call cannot be had: support for a patient, the patient's own for staff. */
  phone?: string;
  /** The consultation's chat, where a patient chooses another time after a call that did not take place. */
  chatHref?: string;
  localStream?: MediaStream;
  remoteStream?: MediaStream;
}
