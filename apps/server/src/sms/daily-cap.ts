import { addDays, dateInZone, instantInZone, MOSCOW_ZONE, type Instant } from '@medcabinet/domain';
import { eq, lt, sql } from 'drizzle-orm';
import { attemptCounters as counters } from '../auth/tables.ts';
import { log } from '../monitoring/log.ts';
import { metrics } from '../monitoring/metrics.ts';
import type { Services } from '../services.ts';
import { UnknownOutcome } from '../unknown-outcome.ts';
import { SmsCapReached, type SmsPort, type YieldingSms } from './sms-port.ts';

/** Anybody can ask for codes to new numbers, so neither those nor reminders may leave patients unable to sign in. */
const PERCENT_OF_CAP = { reminder: 70, newNumber: 85, all: 100 } satisfies Record<YieldingSms | 'all', number>;

type Kind = keyof typeof PERCENT_OF_CAP;

function counterOf(now: Instant) {
  const today = dateInZone(now, MOSCOW_ZONE);
  return { key: `sms:${today}`, expiresAt: instantInZone(addDays(today, 1), 0, MOSCOW_ZONE) };
}

export async function smsLeftToday({ db, now, settings }: Services): Promise<number> {
  if (!settings.sms) return Infinity;
  const [counter] = await db
    .select()
    .from(counters)
    .where(eq(counters.key, counterOf(now()).key));
  return Math.max(0, settings.sms.dailyCap - (counter?.count ?? 0));
}

/** A message takes its place in the database's count before it leaves, so instances together never pass the cap. */
export function withDailyCap(gateway: SmsPort, { db, now }: Pick<Services, 'db' | 'now'>, cap: number): SmsPort {
  const warnedOf: Partial<Record<Kind, string>> = {};

  async function takePlace(stopped: Kind): Promise<string> {
    const { key, expiresAt } = counterOf(now());
    const limit = Math.ceil((cap * PERCENT_OF_CAP[stopped]) / 100);
    const taken = await db
      .insert(counters)
      .values({ key, count: 1, expiresAt })
      .onConflictDoUpdate({
        target: counters.key,
        set: { count: sql`${counters.count} + 1` },
        setWhere: lt(counters.count, limit),
      })
      .returning();
    if (taken.length > 0) return key;
    if (warnedOf[stopped] !== key) log.warn({ stopped, cap, until: new Date(expiresAt) }, 'sms cap');
    warnedOf[stopped] = key;
    metrics.sms.inc({ outcome: 'capped' });
    throw new SmsCapReached(expiresAt);
  }

  return {
    async send(phone, text, kind) {
      const key = await takePlace(kind ?? 'all');
      try {
        await gateway.send(phone, text);
        metrics.sms.inc({ outcome: 'sent' });
      } catch (error) {
        const mayBeBilled = error instanceof UnknownOutcome;
        metrics.sms.inc({ outcome: mayBeBilled ? 'unknown' : 'failed' });
        if (!mayBeBilled)
          await db
            .update(counters)
            .set({ count: sql`${counters.count} - 1` })
            .where(eq(counters.key, key));
        throw error;
      }
    },
  };
}
