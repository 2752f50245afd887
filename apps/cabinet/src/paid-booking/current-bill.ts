import type { Bill } from '@medcabinet/domain';
import type { BookingSnapshot } from '@medcabinet/flows';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { creditQuery } from './queries.ts';

/** What remains to be paid: the server's bill or, before there is one, the price less the patient's credit. */
export function useCurrentBill({ context: { bill, price, isPaid } }: BookingSnapshot): Bill | undefined {
  const { data: credit = 0 } = useQuery({ ...creditQuery(useClient()), enabled: price !== undefined && !bill });
  if (price === undefined || isPaid) return undefined;
  return bill ?? { price, credit: Math.min(price, credit) };
}
