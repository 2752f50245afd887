import type { operations } from '@medcabinet/api/contract';
import type { Handlers } from './endpoint.ts';

/** One feature's share of the HTTP calls. */
export type HttpHandlers = Partial<Handlers<typeof operations>>;
