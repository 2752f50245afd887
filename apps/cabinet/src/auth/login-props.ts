import type { LoginEvent, LoginSnapshot } from '@medcabinet/flows';

export interface LoginProps {
  snapshot: LoginSnapshot;
  send: (event: LoginEvent) => void;
}
