import type { SnapshotFrom } from 'xstate';
import { error, showFailure } from '../failure-params.ts';
import { setupPurchase, type PurchaseServices } from './purchase-setup.ts';

const output = <Output>({ event }: { event: { output: Output } }) => event.output;

export function createPurchaseMachine(services: PurchaseServices) {
  return setupPurchase(services).createMachine({
    id: 'purchase',
    context: ({ input }) => input,
    initial: 'quoting',
    states: {
      quoting: {
        description: 'The server is asked for the price, with the promo code if there is one.',
        invoke: {
          id: 'quote',
          src: 'quote',
          input: ({ context }) => context,
          onDone: { target: 'confirming', actions: { type: 'keepQuote', params: output } },
          onError: { target: 'refused', actions: showFailure },
        },
        on: { CLOSE: 'closed' },
      },
      refused: {
        description: 'There is no price, or the server will not sell. Nothing has been charged.',
        exit: 'clearNotices',
        on: {
          RETRY: { guard: 'isOnSale', target: 'quoting' },
          DROP_PROMO: { guard: 'isPromoRefused', target: 'quoting', actions: 'dropPromo' },
          CLOSE: 'closed',
        },
      },
      confirming: {
        description: 'The server’s price is shown, and nothing happens until the patient agrees to it.',
        on: { PAY: { target: 'rechecking', actions: 'clearNotices' }, CLOSE: 'closed' },
      },
      rechecking: {
        description: 'The cards are read again before ordering: the tariff may have been bought meanwhile.',
        invoke: {
          id: 'recheck',
          src: 'recheck',
          input: ({ context }) => context,
          onDone: [
            { guard: { type: 'isFound', params: output }, target: 'quoting', actions: 'markNewCard' },
            { target: 'buying' },
          ],
          onError: { target: 'confirming', actions: showFailure },
        },
        on: { CLOSE: 'closed' },
      },
      buying: {
        description: 'The order is on its way. A second press does nothing.',
        invoke: {
          id: 'buy',
          src: 'buy',
          input: ({ context }) => context,
          onDone: [
            { guard: { type: 'isPaid', params: output }, target: 'bought' },
            { target: 'leaving', actions: { type: 'keepCheckout', params: output } },
          ],
          onError: [
            { guard: { type: 'hasPriceChanged', params: error }, target: 'quoting', actions: 'markPriceStale' },
            { guard: { type: 'isInconclusive', params: error }, target: 'looking', actions: showFailure },
            { target: 'refused', actions: showFailure },
          ],
        },
      },
      leaving: {
        description: 'The browser goes to the provider’s page. Its Back button may bring this one back as it was.',
        entry: 'openCheckout',
        on: { RETURN: 'looking', CLOSE: 'closed' },
      },
      looking: {
        description: 'The result is unknown, so the cards are searched before paying is offered again.',
        invoke: {
          id: 'hasCard',
          src: 'hasCard',
          input: ({ context }) => context,
          onDone: [{ guard: { type: 'isFound', params: output }, target: 'bought' }, { target: 'confirming' }],
          onError: 'unconfirmed',
        },
        on: { CLOSE: 'closed' },
      },
      unconfirmed: {
        description: 'The search got no answer either. It can be repeated; the order cannot.',
        on: { RETRY: 'looking', CLOSE: 'closed' },
      },
      bought: { description: 'The card is in the cabinet.', on: { CLOSE: 'closed' } },
      closed: { description: 'The dialog is gone.', type: 'final' },
    },
  });
}

export type PurchaseSnapshot = SnapshotFrom<ReturnType<typeof createPurchaseMachine>>;
