import type { ContactChangeEvent, ContactChangeSnapshot } from '@medcabinet/flows';

export interface ContactChangeProps {
  snapshot: ContactChangeSnapshot;
  send: (event: ContactChangeEvent) => void;
}
