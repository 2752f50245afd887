import { and, eq } from 'drizzle-orm';
import type { CountReachable } from '../auth/count-reachable.ts';
import { payments } from './tables.ts';

export const countReachablePayments: CountReachable = (db, { accountId }, id) =>
  db.$count(payments, and(eq(payments.id, id), eq(payments.accountId, accountId)));
