export { loadPayment, placeOrder, type PaymentProgress } from './calls.ts';
