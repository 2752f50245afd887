export { createRestoreMachine, restoreStartOf, type RestoreSnapshot } from './restore-machine.ts';
export type { RestoreEvent, RestoreOutput, RestoreServices, RestoreStart } from './restore-setup.ts';
