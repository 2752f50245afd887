import {
  failureOf,
  isInconclusive,
  type AwaitedCard,
  type Checkout,
  type Failure,
  type Kopecks,
  type Instant,
  type Order,
  type Price,
} from '@medcabinet/domain';
import { assign, fromPromise, setup } from 'xstate';

export interface PurchaseQuote extends Price {
  /** No real money moves. */
  isTest: boolean;
  /** The cards held before the purchase, by which a new one is recognised. */
  knownCardIds: number[];
  /** The patient's card of this tariff that can still be booked with. */
  running?: { expiresAt?: Instant };
}

export interface PurchaseServices {
  quote: (wish: Pick<Order, 'tariffId' | 'promoCode'>) => Promise<PurchaseQuote>;
  buy: (order: Order, awaited: AwaitedCard) => Promise<Checkout>;
  hasCard: (awaited: AwaitedCard) => Promise<boolean>;
  openCheckout: (url: string) => void;
}

export interface PurchaseInput {
  key: string;
  tariff: { id: number; name: string };
  promoCode?: string;
}

export interface PurchaseContext extends PurchaseInput {
  quote?: PurchaseQuote;
  /** The price that the server last refused as out of date. */
  stalePrice?: Kopecks;
  /** A card of this tariff came while the price was on show, from another tab or an earlier checkout. */
  hasNewCard?: boolean;
  checkoutUrl?: string;
  failure?: Failure;
}

export type PurchaseEvent = { type: 'PAY' | 'RETRY' | 'DROP_PROMO' | 'RETURN' | 'CLOSE' };

export function setupPurchase(services: PurchaseServices) {
  const awaitedCard = ({ tariff, quote }: PurchaseContext) => ({
    tariffId: tariff.id,
    knownCardIds: quote?.knownCardIds ?? [],
  });

  const hasCard = fromPromise(({ input }: { input: PurchaseContext }) => services.hasCard(awaitedCard(input)));

  return setup({
    types: { context: {} as PurchaseContext, events: {} as PurchaseEvent, input: {} as PurchaseInput },
    actors: {
      quote: fromPromise(({ input: { tariff, promoCode } }: { input: PurchaseContext }) =>
        services.quote({ tariffId: tariff.id, promoCode }),
      ),
      buy: fromPromise(async ({ input }: { input: PurchaseContext }) => {
        const { key, tariff, promoCode, quote } = input;
        if (!quote) throw new Error('Nothing is bought before its price has been shown');
        return services.buy({ key, tariffId: tariff.id, promoCode, price: quote.price }, awaitedCard(input));
      }),
      recheck: hasCard,
      hasCard,
    },
    actions: {
      keepQuote: assign((_, quote: PurchaseQuote) => ({ quote })),
      keepCheckout: assign((_, checkout: Checkout) => ({ checkoutUrl: checkout.isPaid ? undefined : checkout.url })),
      markPriceStale: assign({ stalePrice: ({ context }) => context.quote?.price }),
      markNewCard: assign({ hasNewCard: true }),
      dropPromo: assign({ promoCode: undefined }),
      showFailure: assign((_, error: unknown) => ({ failure: failureOf(error) })),
      clearNotices: assign({
        failure: undefined,
        stalePrice: undefined,
        hasNewCard: undefined,
        checkoutUrl: undefined,
      }),
      openCheckout: ({ context }) => {
        if (context.checkoutUrl) services.openCheckout(context.checkoutUrl);
      },
    },
    guards: {
      isPaid: (_, checkout: Checkout) => checkout.isPaid,
      isFound: (_, hasCard: boolean) => hasCard,
      isPromoRefused: ({ context: { promoCode, failure } }) => Boolean(promoCode) && failure?.kind === 'invalid',
      isOnSale: ({ context: { failure } }) => failure?.kind !== 'conflict' && failure?.kind !== 'notFound',
      hasPriceChanged: (_, error: unknown) => failureOf(error).kind === 'conflict',
      isInconclusive: (_, error: unknown) => isInconclusive(failureOf(error)),
    },
  });
}
