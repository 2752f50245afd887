import type { HttpHandlers } from '../calls/http-handlers.ts';

export const tariffHandlers = {} satisfies HttpHandlers;
