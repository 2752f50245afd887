import { addDays, instantInZone, MOSCOW_ZONE, type PlainDate } from '@medcabinet/domain';
import { eq } from 'drizzle-orm';
import { bookableService } from '../booking/bookable-service.ts';
import { spendConsultation } from '../cards/held-cards.ts';
import type { cardClients } from '../cards/tables.ts';
import { bookedText, CLOSED_TEXT } from '../chat/automatic-texts.ts';
import { messages } from '../chat/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';
import { familyOf } from '../family/members.ts';
import { tasks } from '../tasks/tables.ts';
import type { PastConsultation } from './history.ts';

const MINUTE_MS = 60_000;

interface Parties {
  card: typeof cardClients.$inferSelect;
  personId: number;
  doctorId: number;
}

export async function seedConsultation(
  db: Database,
  today: PlainDate,
  { daysAgo, hour, serviceId, description, answers = [], chat, isOpen, isForChild, marks }: PastConsultation,
  { card, personId: holderId, doctorId }: Parties,
): Promise<void> {
  const startsAt = instantInZone(addDays(today, -daysAgo), hour * 60, MOSCOW_ZONE);
  const createdAt = startsAt - 107 * MINUTE_MS;
  const { areaId } = await bookableService(db, serviceId);
  await spendConsultation(db, card.cardId);
  const [child] = isForChild ? await familyOf(db, card.accountId) : [];
  const personId = child?.id ?? holderId;
  const task = { serviceId, areaId, personId, description, answers, startsAt, createdAt, specialistId: doctorId };
  const { id: taskId } = onlyRow(
    await db
      .insert(tasks)
      .values({ ...task, accountId: card.accountId, cardClientId: card.id, status: isOpen ? 'inProcess' : 'ended' })
      .returning(),
  );

  const doctor = { type: 'admin', authorId: doctorId } as const;
  const patient = { type: 'client', authorId: card.accountId } as const;
  const turns = chat.map((text, turn) => ({ ...(turn % 2 === 0 ? doctor : patient), text }));
  const ending = isOpen ? [] : [{ type: 'auto', text: CLOSED_TEXT } as const];
  const posted = await db
    .insert(messages)
    .values([
      { taskId, type: 'auto', text: bookedText(startsAt), createdAt },
      ...[...turns, ...ending].map((each, turn) => ({ ...each, taskId, createdAt: startsAt + turn * 3 * MINUTE_MS })),
    ])
    .returning();

  const readMarks = { staffReadId: posted.at(-1)?.id, patientReadId: posted.at(isOpen ? -2 : -1)?.id };
  await db
    .update(tasks)
    .set({ ...readMarks, ...marks })
    .where(eq(tasks.id, taskId));
}
