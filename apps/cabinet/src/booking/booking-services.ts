import { createBooker, type Client } from '@medcabinet/api';
import { defaultCard } from '@medcabinet/domain';
import type { BookingServices } from '@medcabinet/flows';
import type { QueryClient } from '@tanstack/react-query';
import { cardsQuery } from '../cards/queries.ts';
import { accountIdOf } from '../profile/queries.ts';
import { TASKS_KEY } from '../tasks/queries.ts';
import { AVAILABILITY_KEY, stepsQuery } from './queries.ts';

export const ANSWERS_DRAFT = 'booking';
const LAST_CARD = 'lastCard';

export function bookingServices(client: Client, queries: QueryClient): BookingServices {
  const { session } = client;
  const book = createBooker(client);
  const accountId = () => accountIdOf(client, queries);

  return {
    start: async ({ cardId = 0 }) => {
      const [cards, account] = await Promise.all([queries.fetchQuery(cardsQuery(client)), accountId()]);
      return { card: defaultCard(cards, Date.now(), [cardId, Number(session.readDraft(account, LAST_CARD))]) };
    },
    loadSteps: (serviceId) => queries.fetchQuery(stepsQuery(client, serviceId)),
    book: async (request) => {
      const account = await accountId();
      try {
        const task = await book(request);
        session.writeDraft(account, ANSWERS_DRAFT, undefined);
        session.writeDraft(account, LAST_CARD, request.cardId);
        return { task };
      } finally {
        // Dropped, not just marked stale: a time that has gone must not be offered again while the list reloads.
        queries.removeQueries({ queryKey: AVAILABILITY_KEY });
        for (const queryKey of [TASKS_KEY, cardsQuery(client).queryKey]) void queries.invalidateQueries({ queryKey });
      }
    },
  };
}
