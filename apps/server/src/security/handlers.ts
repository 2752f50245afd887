import type { HttpHandlers } from '../calls/http-handlers.ts';

export const securityHandlers = {} satisfies HttpHandlers;
