import type { Caller } from '../auth/sessions.ts';

/** A chat has two sides. Each writes messages of its own type and has one read mark on the task. */
export const sides = {
  client: { type: 'client', readMark: 'patientReadId', other: 'admin' },
  admin: { type: 'admin', readMark: 'staffReadId', other: 'client' },
} as const;

export const sideOf = ({ role }: Pick<Caller, 'role'>) => (role === 'patient' ? sides.client : sides.admin);
