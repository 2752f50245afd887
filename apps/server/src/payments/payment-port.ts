import type { Kopecks } from '@medcabinet/domain';

export interface PaymentRequest {
  /** The same key gives the same payment, so a request whose reply was lost can be repeated. */
  key: string;
  /** Ours, for whoever reads the provider's statements. */
  paymentId: number;
  amount: Kopecks;
  description: string;
  /** International digits, for the receipt. */
  phone: string | null;
  returnUrl: string;
}

export interface ProviderPayment {
  id: string;
  status: 'pending' | 'succeeded' | 'canceled';
  amount: Kopecks;
  currency: string;
  checkoutUrl?: string;
}

/** The provider has said no. After any other error the result is unknown. */
export class ProviderRefusal extends Error {}

export interface PaymentPort {
  create: (request: PaymentRequest) => Promise<ProviderPayment>;
  /** Undefined when the provider knows no such payment. */
  find: (id: string) => Promise<ProviderPayment | undefined>;
}
