import type { HttpHandlers } from '../calls/http-handlers.ts';

export const paymentHandlers = {} satisfies HttpHandlers;
