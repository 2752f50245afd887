export { createContactChangeMachine, type ContactChangeSnapshot } from './contact-change-machine.ts';
export type { ContactChangeEvent, ContactChangeProgress } from './contact-change-setup.ts';
