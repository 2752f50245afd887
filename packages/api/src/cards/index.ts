export { loadCards, loadCardServices } from './calls.ts';
