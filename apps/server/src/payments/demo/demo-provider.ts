import { and, eq, gt } from 'drizzle-orm';
import { digestOf } from '../../auth/secrets.ts';
import { found } from '../../calls/refusal.ts';
import type { Services } from '../../services.ts';
import type { PaymentPort } from '../payment-port.ts';
import { demoCheckouts } from '../tables.ts';

export const CHECKOUT_PATH = '/demo/checkout';

const OPEN_FOR_MS = 3_600_000;

export type DemoCheckout = typeof demoCheckouts.$inferSelect;

export async function findCheckout({ db, now }: Services, id: string): Promise<DemoCheckout | undefined> {
  const [checkout] = await db.select().from(demoCheckouts).where(eq(demoCheckouts.id, id));
  const hasLapsed = checkout?.status === 'pending' && checkout.expiresAt <= now();
  return hasLapsed ? { ...checkout, status: 'canceled' } : checkout;
}

/** The first decision stands. */
export async function decideCheckout({ db, now }: Services, id: string, status: 'succeeded' | 'canceled') {
  const isOpen = and(eq(demoCheckouts.status, 'pending'), gt(demoCheckouts.expiresAt, now()));
  await db
    .update(demoCheckouts)
    .set({ status })
    .where(and(eq(demoCheckouts.id, id), isOpen));
}

export function createDemoProvider(services: Services): PaymentPort {
  const find: PaymentPort['find'] = async (id) => {
    const checkout = await findCheckout(services, id);
    const checkoutUrl = `${services.settings.publicOrigin ?? ''}${CHECKOUT_PATH}/${id}`;
    return checkout && { id, status: checkout.status, amount: checkout.amount, currency: 'RUB', checkoutUrl };
  };

  return {
    find,
    async create({ key, amount, description, returnUrl }) {
      const checkout = { id: digestOf(key), amount, description, returnUrl, expiresAt: services.now() + OPEN_FOR_MS };
      await services.db.insert(demoCheckouts).values(checkout).onConflictDoNothing();
      return found(await find(checkout.id));
    },
  };
}
