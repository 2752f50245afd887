import { contactHandlers } from './contacts.ts';
import { deviceHandlers } from './devices.ts';
import { passwordHandlers } from './passwords.ts';

export const securityHandlers = { ...contactHandlers, ...passwordHandlers, ...deviceHandlers };
