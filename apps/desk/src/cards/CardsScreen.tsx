import type { Client } from '@medcabinet/api';

export function CardsScreen(_: { client: Client }) {
  return null;
}
