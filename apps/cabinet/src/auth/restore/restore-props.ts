import type { RestoreEvent, RestoreSnapshot } from '@medcabinet/flows';

export interface RestoreProps {
  snapshot: RestoreSnapshot;
  send: (event: RestoreEvent) => void;
}
