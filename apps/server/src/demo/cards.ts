import { addDays, type Instant, type PlainDate } from '@medcabinet/domain';
import { endOfTerm } from '../cards/issue-card.ts';
import { cardClients, cardMembers, cards } from '../cards/tables.ts';
import { onlyRow, type Database } from '../database/database.ts';

type Card = typeof cards.$inferInsert;

interface Parties {
  tariffs: { family: number; bundle: number; trial: number };
  patientId: number;
  secondPatientId: number;
}

const FAMILY_PLACES = 4;

export async function seedCards(
  db: Database,
  now: Instant,
  today: PlainDate,
  { tariffs, patientId, secondPatientId }: Parties,
) {
  async function give(accountId: number, daysLeft: number, card: Card) {
    const { id } = onlyRow(
      await db
        .insert(cards)
        .values({ ...card, expiresAt: endOfTerm(now, daysLeft) })
        .returning(),
    );
    return onlyRow(await db.insert(cardClients).values({ accountId, cardId: id }).returning());
  }
  const family = { tariffId: tariffs.family, maxMembers: FAMILY_PLACES };
  const main = await give(patientId, 365, { ...family, number: '100020003001' });
  const limited = await give(patientId, 20, { tariffId: tariffs.bundle, number: '100020003002', limit: 10 });
  await give(patientId, -45, { tariffId: tariffs.trial, number: '100020003003' });
  await give(secondPatientId, 365, { ...family, number: '100020003004' });
  await db.insert(cards).values({ ...family, number: '100020003005', activationCode: 'DFW247', durationDays: 365 });

  const yearsAgo = (years: number) => addDays(today, -Math.round(years * 365.25));
  const relative = { cardId: main.cardId, lastName: 'Демидов', sex: 'male', countryCode: '643' } as const;
  await db.insert(cardMembers).values([
    { ...relative, firstName: 'Миша', birthDate: yearsAgo(7.2), email: 'anna@example.org' },
    { ...relative, firstName: 'Игорь', birthDate: yearsAgo(41.3), email: 'igor@example.org', phone: '79000000009' },
  ]);
  return { main, limited };
}
