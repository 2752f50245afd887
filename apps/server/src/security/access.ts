import { and, eq } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { sessions } from '../auth/tables.ts';

export const countReachableDevices: CountReachable = (db, { accountId }, id) =>
  db.$count(sessions, and(eq(sessions.id, id), eq(sessions.accountId, accountId)));
