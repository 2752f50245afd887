import type { HttpHandlers } from '../calls/http-handlers.ts';

export const addressHandlers = {} satisfies HttpHandlers;
