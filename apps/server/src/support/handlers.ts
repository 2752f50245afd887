import type { HttpHandlers } from '../calls/http-handlers.ts';

export const supportHandlers = {} satisfies HttpHandlers;
