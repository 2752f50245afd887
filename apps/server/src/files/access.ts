import type { CountReachable } from '../auth/count-reachable.ts';

export const countReachableFiles: CountReachable = async () => 0;
