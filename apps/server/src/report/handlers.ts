import { formatShortName } from '@medcabinet/domain';
import { eq, sql } from 'drizzle-orm';
import type { HttpHandlers } from '../calls/http-handlers.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { tasks } from '../tasks/tables.ts';
import { listTasks } from '../tasks/task-list.ts';
import { countContents, scopeOf } from './gather.ts';
import { makeReport } from './make-report.ts';
import { obstacleIn, sendReport } from './send-report.ts';

export const reportHandlers = {
  reportContents: async (input, call) => ({ sections: await countContents(call, await scopeOf(call, input)) }),

  async reportChats({ clientId }, { db, caller }) {
    const { data } = await listTasks(
      db,
      caller,
      { filter: { is_active: 1 }, sort: ['appointment_at', 'ASC'] },
      (view) => view,
      {
        name: 'about a person',
        values: { clientId },
        where: eq(tasks.personId, sql.placeholder('clientId')),
      },
    );
    const chats = data
      .filter(({ task }) => !obstacleIn(task, clientId))
      .map(({ task: { id, kind, startsAt }, serviceName, specialist }) => ({
        id,
        kind,
        serviceName,
        specialistName:
          specialist &&
          formatShortName({ firstName: specialist.firstName ?? undefined, lastName: specialist.lastName ?? undefined }),
        startsAt: startsAt && toSeconds(startsAt),
      }));
    return { chats };
  },

  reportPdf: async (input, call) => makeReport(call, await scopeOf(call, input), input.sections),

  sendReport,
} satisfies HttpHandlers;
