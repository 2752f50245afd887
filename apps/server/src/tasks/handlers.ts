import type { HttpHandlers } from '../calls/http-handlers.ts';
import { listTasks, readTask } from './task-views.ts';
import { toPatientTask } from './wire.ts';

export const taskHandlers = {
  tasks: (input, { db, caller, settings }) => listTasks(db, caller, input, (view) => toPatientTask(view, settings)),

  task: async ({ id }, { db, caller, settings }) => toPatientTask(await readTask(db, caller, id), settings),
} satisfies HttpHandlers;
