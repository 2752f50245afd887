import type { Meta } from '@storybook/react-vite';
import type { Flow } from '../model/flow.ts';
import { playgroundStory, storyboardStory } from '../stage/review-stories.tsx';
import { generatedPathsStory, journeyStory, stateStory } from '../stage/stories.tsx';
import { purchase } from './purchase.flow.tsx';

export default { title: 'Flows/Purchase', tags: ['!autodocs'] } satisfies Meta;

const sent = ['quote:discounted', 'pay', 'recheck:same'];

const name = 'Корпоративная программа добровольного медицинского страхования для всей семьи';
const promotionName = 'Скидка для сотрудников предприятий-партнёров и членов их семей';
const longQuote = { price: 12_345_650, fullPrice: 24_900_000, promotionName, isTest: false, knownCardIds: [] };
const withLongNames: Flow = {
  ...purchase,
  input: { key: 'order', tariff: { id: 1, name } },
  outcomes: { ...purchase.outcomes, quote: { long: { label: 'A long price', gives: longQuote } } },
};

const confirming = (via: string[], shows: RegExp, flow = purchase) => stateStory(flow, 'confirming', { via, shows });

export const Playground = playgroundStory(purchase);
export const Storyboard = storyboardStory(purchase);

export const AskingThePrice = stateStory(purchase, 'quoting');
export const Price = confirming(['quote:full'], /К оплате\s+4 900 ₽/);
export const PriceInTheDemo = { ...confirming(['quote:test'], /−490 ₽[^]*Тестовая оплата/), tags: ['visual'] };
export const Free = confirming(['quote:free'], /Подключить бесплатно/);
export const LongNames = confirming(['quote:long'], /123 456,50 ₽/, withLongNames);
export const PriceChanged = confirming([...sent, 'buy:priceChanged', 'quote:full'], /Было 4 410 ₽, стало 4 900 ₽/);
export const PromoCodeRefused = stateStory(purchase, 'refused', {
  via: ['quote:promoRefused'],
  shows: /Вы уже использовали этот промокод[^]*Продолжить без промокода/,
});
export const PaymentNotSetUp = stateStory(purchase, 'refused', {
  via: [...sent, 'buy:noProvider'],
  shows: /Оплата в личном кабинете пока не подключена/,
});
export const NotOnSale = stateStory(purchase, 'refused', { via: ['quote:notOnSale'], shows: /Выбрать другой тариф/ });
export const Renewal = confirming(['quote:renewal'], /действует до 01.02.2028[^]*дни не пропадут/);
export const BoughtInAnotherTab = confirming(
  ['quote:full', 'pay', 'recheck:bought', 'quote:renewal'],
  /Этот тариф только что подключён/,
);
export const PayPressedOffline = confirming(['quote:full', 'pay', 'recheck:offline'], /Покупка не оформлена/);
export const ReadingTheCardsAgain = stateStory(purchase, 'rechecking');
export const Ordering = stateStory(purchase, 'buying');
export const LeavingForTheCheckout = stateStory(purchase, 'leaving');
export const BackFromTheCheckout = confirming(
  [...sent, 'buy:checkout', 'back', 'hasCard:no'],
  /Оплата пока не поступила/,
);
export const LookingForTheCard = stateStory(purchase, 'looking');
export const NotOrdered = confirming([...sent, 'buy:timeout', 'hasCard:no'], /Покупка не оформлена/);
export const ResultUnknown = stateStory(purchase, 'unconfirmed');
export const Bought = stateStory(purchase, 'bought');
export const Closed = stateStory(purchase, 'closed');

export const JourneyToTheCheckout = journeyStory(purchase, [...sent, 'buy:checkout']);

export const JourneyWithoutTheRefusedCode = journeyStory(purchase, [
  'quote:promoRefused',
  'dropPromo',
  'quote:full',
  /Оплатить 4 900 ₽/,
]);

export const JourneyReplyLostButTheCardCame = journeyStory(purchase, [
  'quote:free',
  'pay',
  'recheck:same',
  'buy:timeout',
  'hasCard:offline',
  'retry',
  'hasCard:yes',
]);

export const GeneratedPaths = generatedPathsStory(purchase);
