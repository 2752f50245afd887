import type { HttpHandlers } from '../calls/http-handlers.ts';

export const familyHandlers = {} satisfies HttpHandlers;
