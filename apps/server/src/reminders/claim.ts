import {
  addDays,
  DAILY_NOTICES,
  dateInZone,
  endOfQuiet,
  instantInZone,
  type Instant,
  type ReminderSettings,
} from '@medcabinet/domain';
import { and, eq, gte, isNotNull, lte, or, sql } from 'drizzle-orm';
import { accounts } from '../auth/tables.ts';
import type { Transaction } from '../events/transact.ts';
import { newsOf } from './news-of.ts';
import { settingsOf } from './stored-settings.ts';
import { notices, type Notice } from './tables.ts';
import type { News } from './wording.ts';

/** The first half of an advisory lock's key. The second is the account. */
const NOTICES_LOCK = 7301;

export interface Claim {
  notice: Notice;
  /** It and the rest of its batch. */
  ids: number[];
  channel: 'sms' | 'mail';
  to: string;
  news: News;
}

async function heldUntil({ db, now }: Transaction, notice: Notice, settings: ReminderSettings) {
  const quietEnd = notice.urgency === 'canWait' ? endOfQuiet(settings, now) : undefined;
  if (quietEnd) return quietEnd;
  const { timeZone } = settings;
  const midnight = (days: number) => instantInZone(addDays(dateInZone(now, timeZone), days), 0, timeZone);
  const sent = await db
    .select({ topic: notices.topic })
    .from(notices)
    .where(and(eq(notices.accountId, notice.accountId), gte(notices.sentAt, midnight(0))));
  const doses = notice.topic === 'dose' ? sent.filter(({ topic }) => topic === 'dose').length : 0;
  return sent.length >= DAILY_NOTICES.all || doses >= DAILY_NOTICES.doses ? midnight(1) : undefined;
}

/** Marks a due notice as sent and gives what to send, or else postpones or drops it. */
export async function claim(transaction: Transaction, id: number, accountId: number): Promise<Claim | undefined> {
  const { db, now } = transaction;
  // Instances take turns for an account, or two could each send half of a batch, or both pass the cap.
  await db.execute(sql`select pg_advisory_xact_lock(${NOTICES_LOCK}, ${accountId})`);
  const isThis = eq(notices.id, id);
  const [notice] = await db
    .select()
    .from(notices)
    .where(and(isThis, lte(notices.dueAt, now)))
    .for('update');
  if (!notice) return undefined;
  const putOff = async (until: Instant) => {
    const dueAt = until < notice.expiresAt ? until : null;
    await db.update(notices).set({ dueAt }).where(isThis);
    return undefined;
  };

  const settings = await settingsOf(db, accountId);
  const channel = settings[notice.topic];
  const [address] = await db
    .select({ sms: accounts.phone, mail: accounts.email })
    .from(accounts)
    .where(eq(accounts.id, accountId));
  const to = channel !== 'off' && address?.[channel];
  if (!to || now >= notice.expiresAt) return putOff(Infinity);
  const news = await newsOf(db, notice, settings.timeZone);
  if (!news) {
    // Its key is freed: an appointment may be moved back to the same time.
    await db.delete(notices).where(isThis);
    return undefined;
  }
  const until = await heldUntil(transaction, notice, settings);
  if (until) return putOff(until);

  const isOfBatch = notice.batch === null ? undefined : eq(notices.batch, notice.batch);
  const claimed = await db
    .update(notices)
    .set({ dueAt: null })
    .where(and(eq(notices.accountId, accountId), isNotNull(notices.dueAt), or(isThis, isOfBatch)))
    .returning({ id: notices.id });
  await db.update(notices).set({ sentAt: now }).where(isThis);
  return { notice, ids: claimed.map((each) => each.id), channel, to, news };
}
