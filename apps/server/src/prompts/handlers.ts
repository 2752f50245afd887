import type { HttpHandlers } from '../calls/http-handlers.ts';

export const promptHandlers = {} satisfies HttpHandlers;
