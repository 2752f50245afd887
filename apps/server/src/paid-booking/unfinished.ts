import { toSteps, type InputOf, type operations } from '@medcabinet/api/contract';
import { dateInZone, formatPrice, isTaskUnfinished, toKopecks } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { answersWithFileNames, attachAnswerFiles } from '../booking/answer-files.ts';
import { readAnswers } from '../booking/answers.ts';
import { book, EARLIEST_ZONE } from '../booking/book.ts';
import { bookableService } from '../booking/bookable-service.ts';
import { chosenSlot } from '../booking/chosen-slot.ts';
import type { Call } from '../calls/endpoint.ts';
import { invalid } from '../calls/refusal.ts';
import { postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import { tasks } from '../tasks/tables.ts';
import { lockTask, refuseChange } from '../tasks/task-changes.ts';
import { bookFromCredit } from './confirm.ts';
import { holdOrRefuse, lockSale, saleOf } from './hold.ts';
import { NO_PROVIDER } from './pay.ts';
import { bills } from './tables.ts';

/** Returns the id of the task. One that the patient's credit covers is booked at once. */
export async function storeUnpaid(
  transaction: Transaction,
  { caller, settings, idempotencyKey }: Call,
  { price: seen, ...input }: InputOf<typeof operations.storeBooked>,
): Promise<number> {
  const { db, now } = transaction;
  if (input.person_id !== undefined && !settings.hasExtensions)
    throw invalid({ person_id: 'Укажите пациента в описании' });
  const price = toKopecks(seen);
  const id = await book(transaction, caller.accountId, input, idempotencyKey, price);
  const task = await lockTask(transaction, id);
  const isRepeat = task.price === null || (await db.$count(bills, eq(bills.taskId, id))) > 0;
  if (isRepeat) return id;

  const steps = toSteps((await bookableService(db, input.service_id)).steps);
  const answered = await readAnswers(db, steps, input, dateInZone(now, EARLIEST_ZONE));
  const choices = { answers: await answersWithFileNames(db, answered), topics: answered.topics };
  await db.insert(bills).values({ taskId: id, ...choices, specialistId: task.specialistId, startsAt: task.startsAt });
  const sale = await saleOf(db, task);
  await holdOrRefuse(transaction, sale);
  if (await bookFromCredit(transaction, sale)) return id;
  if (settings.payments.provider === 'none') throw refuseChange(NO_PROVIDER);
  const text = `Заявка создана, стоимость ${formatPrice(price)}. Врач увидит её после оплаты.`;
  await postMessage(transaction, task, { type: 'auto', text });
  return id;
}

export async function updateUnfinished(
  transaction: Transaction,
  accountId: number,
  { id, ...input }: InputOf<typeof operations.updateTask>,
): Promise<void> {
  const { db, now } = transaction;
  const { task, bill, price } = await lockSale(transaction, accountId, id);
  if (task.status === 'cancelled') throw refuseChange('Эта заявка отменена. Запишитесь заново.');
  if (input.service_id !== task.serviceId) throw invalid({ service_id: 'Услугу в начатой записи изменить нельзя' });

  const service = await bookableService(db, input.service_id);
  const steps = toSteps(service.steps);
  const answered = await readAnswers(db, steps, input, dateInZone(now, EARLIEST_ZONE));
  const { request, topics } = answered;
  const slot = await chosenSlot(transaction, service, steps, input);
  const time = { specialistId: slot?.specialist.id ?? null, startsAt: slot?.startsAt ?? null };

  if (!isTaskUnfinished(task.status)) {
    const isRepeat = time.startsAt === task.startsAt && request.description === task.description;
    if (isRepeat) return;
    throw refuseChange(
      'Эта запись уже оплачена и подтверждена. Перенести или дополнить её можно в списке консультаций.',
    );
  }
  await attachAnswerFiles(transaction, task, answered.fileIds);
  const changed = {
    task,
    price,
    bill: { ...bill, ...time, topics, answers: await answersWithFileNames(db, answered) },
  };
  await db.update(tasks).set(request).where(eq(tasks.id, task.id));
  await holdOrRefuse(transaction, changed);
  await bookFromCredit(transaction, changed);
}
