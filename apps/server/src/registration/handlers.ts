import type { HttpHandlers } from '../calls/http-handlers.ts';

export const registrationHandlers = {} satisfies HttpHandlers;
