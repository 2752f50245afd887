import { inArray, lte } from 'drizzle-orm';
import { transact } from '../events/transact.ts';
import { logFault } from '../log-fault.ts';
import type { Services } from '../services.ts';
import { SmsCapReached } from '../sms/sms-port.ts';
import { UnknownOutcome } from '../unknown-outcome.ts';
import { claim, type Claim } from './claim.ts';
import { notices } from './tables.ts';
import { RETRY_DELAYS_MS } from './timing.ts';
import { toLetter, toSms } from './wording.ts';

const BATCH = 500;
const AT_ONCE = 4;

async function send({ db, now, sms, mail, settings }: Services, { notice, ids, channel, to, news }: Claim) {
  const [origin = settings.publicOrigin] = settings.cabinetUrls;
  try {
    await (channel === 'sms'
      ? sms.send(to, toSms(news, origin), 'reminder')
      : mail.send({ to, ...toLetter(news, origin) }));
  } catch (error) {
    if (error instanceof SmsCapReached) {
      await db.update(notices).set({ sentAt: null, dueAt: error.liftsAt }).where(inArray(notices.id, ids));
      return;
    }
    logFault('reminder', error);
    if (error instanceof UnknownOutcome) return;
    const delay = RETRY_DELAYS_MS[notice.refusals];
    await db
      .update(notices)
      .set({ sentAt: null, refusals: notice.refusals + 1, dueAt: delay === undefined ? null : now() + delay })
      .where(inArray(notices.id, ids));
  }
}

/** The claim commits before the message leaves, so a crash between the two loses a message and never repeats one. */
export async function sendDue(services: Services, signal?: AbortSignal): Promise<void> {
  const due = await services.db
    .select({ id: notices.id, accountId: notices.accountId })
    .from(notices)
    .where(lte(notices.dueAt, services.now()))
    .orderBy(notices.dueAt, notices.id)
    .limit(BATCH);
  // One worker takes all of an account's, so that they go in order and a batch is led by its oldest.
  const accountIds = new Set(due.map(({ accountId }) => accountId)).values();

  async function work() {
    for (const accountId of accountIds) {
      for (const { id } of due.filter((notice) => notice.accountId === accountId)) {
        if (signal?.aborted) return;
        await transact(services, (transaction) => claim(transaction, id, accountId))
          .then((claimed) => claimed && send(services, claimed))
          .catch((error: unknown) => logFault('reminder', error));
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
}
