import type { Client } from '@medcabinet/api';

export function ServicesScreen(_: { client: Client }) {
  return null;
}
