import type { CountReachable } from '../auth/count-reachable.ts';

export const countReachableDevices: CountReachable = async () => 0;
