import type { HttpHandlers } from '../calls/http-handlers.ts';

export const rescheduleHandlers = {} satisfies HttpHandlers;
