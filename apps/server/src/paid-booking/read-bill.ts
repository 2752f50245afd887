import {
  dateInZone,
  isTaskUnfinished,
  MOSCOW_ZONE,
  timeInZone,
  toRoubles,
  utcMidnightOf,
  type PaymentStatus,
} from '@medcabinet/domain';
import { and, desc, eq } from 'drizzle-orm';
import { slotId } from '../booking/slots.ts';
import { toSeconds } from '../calls/wire-values.ts';
import { onlyRow } from '../database/database.ts';
import { staff } from '../desk/tables.ts';
import { hasLapsed } from '../payments/checkout.ts';
import { settleIfStale } from '../payments/settle.ts';
import { payments } from '../payments/tables.ts';
import { toWireSpecialist } from '../profile/wire.ts';
import type { Services } from '../services.ts';
import { tasks } from '../tasks/tables.ts';
import { creditFor, isTimeAvailable, saleOf, type Sale } from './hold.ts';
import type { BillRow } from './tables.ts';

async function statusOf({ db, now }: Services, sale: Sale, isCovered: boolean): Promise<PaymentStatus> {
  const { id, status } = sale.task;
  if (!isTaskUnfinished(status)) return status === 'cancelled' ? 'cancelled' : 'paid';
  if (status === 'slotLost') return isCovered ? 'paidButSlotLost' : 'slotLost';
  if (!(await isTimeAvailable(db, sale, now()))) return 'slotLost';
  const [last] = await db.select().from(payments).where(eq(payments.taskId, id)).orderBy(desc(payments.id)).limit(1);
  return last && hasLapsed(last) ? 'declined' : 'unpaid';
}

async function chosenTime(
  { db, settings }: Services,
  { specialistId, startsAt }: Pick<BillRow, 'specialistId' | 'startsAt'>,
) {
  if (specialistId === null || startsAt === null) return null;
  const specialist = onlyRow(await db.select().from(staff).where(eq(staff.id, specialistId)));
  return {
    consultation_date: toSeconds(utcMidnightOf(dateInZone(startsAt, MOSCOW_ZONE))),
    slot: {
      id: slotId(specialistId, startsAt),
      enabled: true,
      timeStart: timeInZone(startsAt, MOSCOW_ZONE),
      ...(settings.hasExtensions && { executor: toWireSpecialist(specialist) }),
    },
  };
}

/** Asks the provider about the task's open payments first, since the patient is waiting for the answer. */
export async function readBill(services: Services, taskId: number) {
  const { db } = services;
  const isOpen = and(eq(payments.taskId, taskId), eq(payments.status, 'pending'));
  for (const payment of await db.select().from(payments).where(isOpen)) await settleIfStale(services, payment);

  const sale = await saleOf(db, onlyRow(await db.select().from(tasks).where(eq(tasks.id, taskId))));
  const { task, bill, price } = sale;
  const credit = isTaskUnfinished(task.status) ? await creditFor(db, sale) : 0;
  const isHeld = bill.startsAt !== null && bill.heldUntil !== null && bill.heldUntil > services.now();
  return {
    status: await statusOf(services, sale, credit === price),
    price: toRoubles(price),
    credit: toRoubles(credit),
    held_until: isHeld ? toSeconds(bill.heldUntil ?? 0) : null,
    person_id: task.personId,
    answers: bill.answers,
    tags: bill.topics,
    time: await chosenTime(services, task.startsAt === null ? bill : task),
  };
}
