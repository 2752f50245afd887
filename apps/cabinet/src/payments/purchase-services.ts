import { loadPrice, placeOrder, type Client } from '@medcabinet/api';
import { hasArrived, runningCard } from '@medcabinet/domain';
import type { PurchaseServices } from '@medcabinet/flows';
import type { QueryClient } from '@tanstack/react-query';
import { holdLoader } from '../app/hold-loader.ts';
import { keepAwaitedCard } from './awaited-card.ts';
import { freshCards } from './payment-watch.ts';

export function purchaseServices(client: Client, queries: QueryClient): PurchaseServices {
  return {
    async quote({ tariffId, promoCode }) {
      const [price, cards] = await holdLoader(
        Promise.all([loadPrice(client, tariffId, promoCode), freshCards(client, queries)]),
      );
      const held = runningCard(tariffId, cards, Date.now());
      const running = held && { expiresAt: held.expiresAt };
      return { ...price, running, isTest: client.config.demo, knownCardIds: cards.map(({ id }) => id) };
    },
    async buy(order, awaited) {
      const checkout = await placeOrder(client, order);
      if (!checkout.isPaid) await keepAwaitedCard(client, queries, awaited);
      return checkout;
    },
    hasCard: async (awaited) => hasArrived(awaited, await freshCards(client, queries)),
    openCheckout: (url) => location.assign(url),
  };
}
