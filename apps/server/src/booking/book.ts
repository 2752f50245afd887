import { toSteps, type InputOf, type operations } from '@medcabinet/api/contract';
import { dateInZone, type Kopecks } from '@medcabinet/domain';
import { and, eq } from 'drizzle-orm';
import { because, found, Refusal } from '../calls/refusal.ts';
import { coveredServices, heldCards, isUsable, spendConsultation } from '../cards/held-cards.ts';
import { bookedText } from '../chat/automatic-texts.ts';
import { announceChange, postMessage } from '../chat/messages.ts';
import type { Transaction } from '../events/transact.ts';
import { isInFamilyOf } from '../family/members.ts';
import { requirePrice } from '../paid-booking/price.ts';
import { persons } from '../profile/tables.ts';
import { tasks } from '../tasks/tables.ts';
import { takeTurn } from '../tasks/take-turn.ts';
import { attachAnswerFiles } from './answer-files.ts';
import { readAnswers } from './answers.ts';
import { bookableService, serviceUnavailable } from './bookable-service.ts';
import { chosenSlot } from './chosen-slot.ts';
import { slotTaken } from './slots.ts';

/** The patient's zone is unknown here, so a date is in the future only if it is so in Russia's easternmost one. */
export const EARLIEST_ZONE = 'Asia/Kamchatka';

async function payingCard({ db, now }: Transaction, accountId: number, cardClientId: number, serviceId: number) {
  const held = found((await heldCards(db, accountId)).find((each) => each.cardClientId === cardClientId));
  if (!isUsable(held, now)) throw new Refusal(409, because('cardNotUsable'));
  const covered = await coveredServices(db, cardClientId);
  if (!covered.some(({ id }) => id === serviceId)) throw serviceUnavailable('Эта услуга не входит в выбранную карту.');
  return held.card;
}

async function patientId({ db }: Transaction, holder: typeof persons.$inferSelect, personId = holder.id) {
  if (personId === holder.id) return personId;
  if (await db.$count(persons, and(eq(persons.id, personId), isInFamilyOf(holder.accountId)))) return personId;
  throw new Refusal(409, { message: 'Этого человека уже нет в вашей семье. Выберите другого пациента.' });
}

/** Returns the id of the task, which for a repeated key is the one made before. With `price` it is left unpaid. */
export async function book(
  transaction: Transaction,
  accountId: number,
  input: InputOf<typeof operations.createTask>,
  idempotencyKey: string | undefined,
  price: Kopecks | null = null,
): Promise<number> {
  const { db, now } = transaction;
  const { holder, earlier } = await takeTurn(transaction, accountId, idempotencyKey);
  if (earlier) return earlier.id;

  const { service_id, card_client_id, person_id, related_task_id } = input;
  const personId = await patientId(transaction, found(holder), person_id);
  const card = await payingCard(transaction, accountId, card_client_id, service_id);
  const service = await bookableService(db, service_id);
  requirePrice(service, price);
  const steps = toSteps(service.steps);
  const { request, fileIds } = await readAnswers(db, steps, input, dateInZone(now, EARLIEST_ZONE));
  const slot = await chosenSlot(transaction, service, steps, input);

  if (price === null) await spendConsultation(db, card.id);
  const [task] = await db
    .insert(tasks)
    .values({
      ...request,
      accountId,
      personId,
      serviceId: service.id,
      areaId: service.areaId,
      cardClientId: card_client_id,
      specialistId: slot?.specialist.id,
      startsAt: slot?.startsAt,
      relatedTaskId: related_task_id,
      status: price === null ? 'new' : 'unpaid',
      price,
      idempotencyKey,
      createdAt: now,
    })
    .onConflictDoNothing()
    .returning();
  if (!task) throw slotTaken();
  await attachAnswerFiles(transaction, task, fileIds);

  announceChange(transaction, task, { kind: 'task' });
  if (price === null) await postMessage(transaction, task, { type: 'auto', text: bookedText(task.startsAt) });
  return task.id;
}
