import type { HttpHandlers } from '../calls/http-handlers.ts';

export const questionHandlers = {} satisfies HttpHandlers;
