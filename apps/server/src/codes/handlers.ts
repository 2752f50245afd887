import type { HttpHandlers } from '../calls/http-handlers.ts';

export const codeHandlers = {} satisfies HttpHandlers;
