import type { Services } from '../services.ts';
import { createDemoProvider } from './demo/demo-provider.ts';
import type { PaymentPort } from './payment-port.ts';
import { createYooKassa } from './yookassa/yookassa.ts';

export function providerOf(services: Services): PaymentPort | undefined {
  const { payments } = services.settings;
  if (payments.provider === 'yookassa') return createYooKassa(payments);
  return payments.provider === 'demo' ? createDemoProvider(services) : undefined;
}
