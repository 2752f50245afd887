import { eq } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { tasks } from './tables.ts';
import { listTasks } from './task-list.ts';
import { readTask } from './task-views.ts';
import { toPatientTask, withFiles } from './wire.ts';

export const taskHandlers = {
  tasks: (input, { db, caller, settings }) => listTasks(db, caller, input, (view) => toPatientTask(view, settings)),

  task: async ({ id }, { db, now, caller, settings }) =>
    withFiles({ db, now, settings }, toPatientTask(await readTask(db, caller, id), settings)),

  async setTaskFavorite({ id, is_favorite: isFavourite }, { db }) {
    await db.update(tasks).set({ isFavourite }).where(eq(tasks.id, id));
    return {};
  },
} satisfies HttpHandlers;
