import type { HttpHandlers } from '../calls/http-handlers.ts';

export const feedbackHandlers = {} satisfies HttpHandlers;
