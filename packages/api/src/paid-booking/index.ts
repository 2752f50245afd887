export { loadBill, loadCredit, loadRemainingSteps, startTaskPayment, updateUnfinished } from './calls.ts';
