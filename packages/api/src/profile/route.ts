import { PATIENT, type Route } from '../declaration/declaration.ts';

/** Apart from its schemas, which the sign-in page would otherwise load with the client. */
export const profileRoute = {
  id: 'profile',
  family: 'account',
  method: 'GET',
  path: '/api/v1/profile',
  access: { roles: PATIENT },
} satisfies Route;
