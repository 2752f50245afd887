import { readChoice, type Environment } from '../startup/environment.ts';
import { isLoopback } from '../startup/loopback.ts';
import { StartupError } from '../startup/startup-error.ts';

export interface YooKassaSettings {
  provider: 'yookassa';
  /** With no trailing slash. */
  apiUrl: string;
  shopId: string;
  secretKey: string;
  /** Receipts are sent only when it is set. */
  vatCode?: number;
}

export type PaymentSettings = { provider: 'demo' | 'none' } | YooKassaSettings;

function readApiUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isSafe = url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
  if (isSafe) return text.replace(/\/+$/, '');
  throw new StartupError('YOOKASSA_API_URL must start with https://, because the secret key is sent there.');
}

function readVatCode(text: string): number {
  if (/^([1-9]|1[0-2])$/.test(text)) return Number(text);
  throw new StartupError(`YOOKASSA_VAT_CODE must be a number from 1 to 12, not ${JSON.stringify(text)}.`);
}

/** The demo never reads the settings of a real provider, and production never offers the demo's. */
export function readPaymentSettings(env: Environment, mode: 'demo' | 'production'): PaymentSettings {
  if (mode === 'demo') return { provider: 'demo' };
  if (readChoice(env, 'PAYMENT_PROVIDER', ['none', 'yookassa']) === 'none') return { provider: 'none' };
  const { YOOKASSA_SHOP_ID: shopId, YOOKASSA_SECRET_KEY: secretKey } = env;
  if (!shopId || !secretKey) {
    throw new StartupError('PAYMENT_PROVIDER=yookassa needs YOOKASSA_SHOP_ID and YOOKASSA_SECRET_KEY.');
  }
  return {
    provider: 'yookassa',
    apiUrl: readApiUrl(env.YOOKASSA_API_URL || 'https://api.yookassa.ru/v3'),
    shopId,
    secretKey,
    vatCode: env.YOOKASSA_VAT_CODE ? readVatCode(env.YOOKASSA_VAT_CODE) : undefined,
  };
}
