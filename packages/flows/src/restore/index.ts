export { createRestoreMachine, type RestoreSnapshot } from './restore-machine.ts';
export type { RestoreEvent, RestoreOutput, RestoreServices } from './restore-setup.ts';
