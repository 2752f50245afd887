export { createPurchaseMachine, type PurchaseSnapshot } from './purchase-machine.ts';
export type { PurchaseEvent, PurchaseQuote, PurchaseServices } from './purchase-setup.ts';
