import type { CountReachable } from '../auth/count-reachable.ts';

export const countReachablePayments: CountReachable = async () => 0;
