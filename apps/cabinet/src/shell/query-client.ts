import { readPolicy } from '@medcabinet/api';
import { QueryClient } from '@tanstack/react-query';

export function createQueryClient() {
  return new QueryClient({ defaultOptions: { queries: readPolicy } });
}
