import type { HttpHandlers } from '../calls/http-handlers.ts';

export const avatarHandlers = {} satisfies HttpHandlers;
