import type { HttpHandlers } from '../calls/http-handlers.ts';
import { leaveNote, rate } from './leave-feedback.ts';
import { listFeedback } from './list-feedback.ts';

export const feedbackHandlers = {
  setRating: ({ id, rating }, call) => rate(call, id, rating),

  createThanks: ({ id, description }, call) => leaveNote(call, id, 'thanks', description),

  createPretension: ({ id, description }, call) => leaveNote(call, id, 'claim', description),

  deskFeedback: (input, { db, caller }) => listFeedback(db, caller, input),
} satisfies HttpHandlers;
