import type { HttpHandlers } from '../calls/http-handlers.ts';

export const fileHandlers = {} satisfies HttpHandlers;
