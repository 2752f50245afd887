import type { InputOf, operations } from '@medcabinet/api/contract';
import { activationCodeProblem, cardNumberProblem, parseCardNumber, type Instant } from '@medcabinet/domain';
import { and, eq, inArray } from 'drizzle-orm';
import { digestOf } from '../auth/secrets.ts';
import { because, invalid, Refusal } from '../calls/refusal.ts';
import type { Database } from '../database/database.ts';
import { handOver } from './issue-card.ts';
import { cardClients, cards } from './tables.ts';

interface Activation {
  number: string;
  code: string;
}

export function readActivation(input: InputOf<typeof operations.addCard>): Activation {
  const number = cardNumberProblem(input.number);
  const code = activationCodeProblem(input.code_activation);
  if (number || code) throw invalid({ ...(number && { number }), ...(code && { code_activation: code }) });
  return { number: parseCardNumber(input.number), code: input.code_activation.trim().toUpperCase() };
}

/** Returns the card's id for its owner. Only the right code tells that a card exists, has an owner or is blocked. */
export async function activateCard(db: Database, accountId: number, { number, code }: Activation, now: Instant) {
  // The lock makes two people with one card take turns, so the second finds the first.
  const numbered = await db
    .select()
    .from(cards)
    .where(inArray(cards.number, [number, number.replaceAll('-', '')]))
    .for('no key update');
  const card = numbered.find(({ activationCode }) => activationCode && digestOf(activationCode) === digestOf(code));
  if (!card) throw new Refusal(422, because('wrongCardOrCode'));

  const isOwner = and(eq(cardClients.cardId, card.id), eq(cardClients.isOwner, true));
  const [owner] = await db.select().from(cardClients).where(isOwner);
  if (owner?.accountId === accountId) return owner.id;
  if (owner) throw new Refusal(409, because('cardHasOwner'));
  if (card.status === 'blocked')
    throw new Refusal(409, { message: 'Эта карта заблокирована. Обратитесь в поддержку.' });
  return (await handOver(db, card, accountId, now)).cardClientId;
}
