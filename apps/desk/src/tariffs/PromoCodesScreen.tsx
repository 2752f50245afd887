import type { Client } from '@medcabinet/api';

export function PromoCodesScreen(_: { client: Client }) {
  return null;
}
