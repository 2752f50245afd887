import type { Services } from '../services.ts';

export async function reconcilePayments(_services: Services): Promise<void> {}
