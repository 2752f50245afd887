export {
  hasArrived,
  PAYMENT_WAIT_MS,
  paymentVerdict,
  type AwaitedCard,
  type Checkout,
  type Order,
  type PaymentHint,
  type PaymentVerdict,
  type PurchaseStatus,
} from './purchase.ts';
