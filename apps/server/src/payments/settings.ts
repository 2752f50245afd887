import type { Environment } from '../startup/environment.ts';

export type PaymentSettings = { provider: 'demo' };

export function readPaymentSettings(_env: Environment, _mode: 'demo' | 'production'): PaymentSettings {
  return { provider: 'demo' };
}
