import { loadCards, loadPayment, type Client, type PaymentProgress } from '@medcabinet/api';
import { hasArrived, type AwaitedCard } from '@medcabinet/domain';
import type { QueryClient } from '@tanstack/react-query';
import { cardsQuery } from '../cards/queries.ts';
import { readAwaitedCard } from './awaited-card.ts';

/** Past the cache, which would wait out a lost connection instead of failing, and then into it. */
export async function freshCards(client: Client, queries: QueryClient) {
  const cards = await loadCards(client);
  queries.setQueryData(cardsQuery(client).queryKey, cards);
  return cards;
}

/** Gives the function that asks how the payment stands: by its id where the back end can say, else by the cards. */
export function watchPayment(client: Client, queries: QueryClient, paymentId: number | undefined) {
  let awaited: AwaitedCard | undefined;
  return async (): Promise<PaymentProgress> => {
    if (paymentId && (await client.supports('payment-status'))) return loadPayment(client, paymentId);
    const cards = await freshCards(client, queries);
    // When the purchase began in another browser, only a card that comes from now on proves anything.
    awaited ??= (await readAwaitedCard(client, queries)) ?? { knownCardIds: cards.map(({ id }) => id) };
    return { status: hasArrived(awaited, cards) ? 'paid' : 'unknown' };
  };
}
