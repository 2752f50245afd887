export { createCallLine, type CallOccasion } from './call-line.ts';
export { loadCurrentCall, watchCalls } from './watch-calls.ts';
