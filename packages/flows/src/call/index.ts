export { callViewOf, createCallMachine, type CallSnapshot } from './call-machine.ts';
export type { CallEvent, CallServices } from './call-setup.ts';
