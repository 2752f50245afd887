import type { HttpHandlers } from '../calls/http-handlers.ts';

export const videoHandlers = {} satisfies HttpHandlers;
