import type { Client } from '@medcabinet/api';

export function TariffsScreen(_: { client: Client }) {
  return null;
}
