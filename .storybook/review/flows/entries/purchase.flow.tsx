import { createPurchaseMachine } from '@medcabinet/flows';
import { Page, Text } from '@medcabinet/ui';
import { PurchaseScreen } from '../../../../apps/cabinet/src/payments/PurchaseScreen.tsx';
import { defineFlow, refusal } from '../model/flow.ts';
import { press } from '../stage/gestures.ts';

const quote = {
  price: 441_000,
  fullPrice: 490_000,
  promotionName: 'Промокод ВЕСНА',
  isTest: false,
  knownCardIds: [102],
};

export const purchase = defineFlow({
  id: 'purchase',
  title: 'Purchase',
  summary: 'A patient buys a tariff. She sees the server’s price first, and is never led to pay twice.',
  createMachine: ({ pending }) =>
    createPurchaseMachine({ quote: pending, buy: pending, hasCard: pending, openCheckout: () => {} }),
  input: { key: 'order', tariff: { id: 1, name: 'Семейный' }, promoCode: 'ВЕСНА' },
  scene: { path: '/lk/tariffs' },
  render: (props) => (
    <Page title="Тарифы">
      {props.snapshot.matches('closed') && <Text tone="muted">Окно покупки закрыто.</Text>}
      <PurchaseScreen {...props} />
    </Page>
  ),

  moves: {
    pay: { label: 'Agree to the price', event: { type: 'PAY' }, perform: press(/^(Оплатить|Подключить бесплатно)/) },
    retry: { label: 'Try again', event: { type: 'RETRY' }, perform: press(/^(Повторить|Проверить ещё раз)$/) },
    dropPromo: {
      label: 'Go on without the promo code',
      event: { type: 'DROP_PROMO' },
      perform: press('Продолжить без промокода'),
    },
    close: { label: 'Close', event: { type: 'CLOSE' }, perform: press('Закрыть') },
    back: { label: 'Come back with the browser’s Back', event: { type: 'RETURN' } },
  },

  outcomes: {
    quote: {
      discounted: { label: 'A price with a discount', gives: quote },
      full: { label: 'The full price', gives: { ...quote, price: 490_000 } },
      test: { label: 'A price in the demo', gives: { ...quote, isTest: true } },
      free: { label: 'Nothing to pay', gives: { ...quote, price: 0 } },
      renewal: {
        label: 'The tariff is already held',
        gives: { ...quote, keepsDays: true, running: { expiresAt: Date.parse('2028-02-01T12:00Z') } },
      },
      notOnSale: refusal('The tariff is not on sale', 'conflict', undefined, {
        message: 'Этого тарифа нет в продаже. Выберите другой.',
      }),
      promoRefused: refusal('The promo code is refused', 'invalid', undefined, {
        message: 'Вы уже использовали этот промокод.',
      }),
    },
    recheck: {
      same: { label: 'The cards are as they were', gives: false },
      bought: { label: 'The tariff has been bought meanwhile', gives: true },
    },
    buy: {
      checkout: { label: 'A page to pay on', gives: { isPaid: false, url: 'https://pay.example.org/1' } },
      paid: { label: 'The card is issued at once', gives: { isPaid: true } },
      priceChanged: refusal('The price has changed', 'conflict'),
      noProvider: refusal('Payment is not set up', 'refused', undefined, {
        message: 'Оплата в личном кабинете пока не подключена. Чтобы купить тариф, обратитесь в поддержку.',
      }),
    },
    hasCard: {
      no: { label: 'No new card', gives: false },
      yes: { label: 'The card is there', gives: true },
    },
  },

  looks: {
    quoting: { title: 'Asking the price', shows: /Уточняем цену/ },
    refused: { title: 'Refused', shows: /Покупка тарифа[^]*(Повторить|Выбрать другой тариф)/ },
    confirming: { title: 'The price', shows: /К оплате/ },
    rechecking: { title: 'Reading the cards again', shows: /К оплате/ },
    buying: { title: 'Ordering', shows: /К оплате/ },
    leaving: { title: 'Leaving for the checkout', shows: /Открываем страницу оплаты/ },
    looking: { title: 'Looking for the card', shows: /Проверяем, не появилась ли карта/ },
    unconfirmed: { title: 'Result unknown', shows: /Не удалось узнать/ },
    bought: { title: 'Bought', shows: /Тариф подключён/ },
    closed: { title: 'Closed', shows: /Окно покупки закрыто/ },
  },

  situation: (snapshot) => [snapshot.can({ type: 'DROP_PROMO' }), snapshot.can({ type: 'RETRY' })].join(),
});
