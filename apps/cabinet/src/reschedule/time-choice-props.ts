import type { TimeChoiceEvent, TimeChoiceSnapshot } from '@medcabinet/flows';
import type { ActorRef } from 'xstate';

export interface TimeChoiceProps {
  snapshot: TimeChoiceSnapshot;
  send: (event: TimeChoiceEvent) => void;
}

/** For a page or a dialog that shows the time-choice machine which its flow has invoked. */
export interface TimeChoiceFrameProps extends Pick<TimeChoiceProps, 'send'> {
  actor: ActorRef<TimeChoiceSnapshot, TimeChoiceEvent>;
}
