import { formatPrice } from '@medcabinet/domain';
import { Banner } from '@medcabinet/ui';
import { useQuery } from '@tanstack/react-query';
import { useClient } from '../app/client-context.ts';
import { creditQuery } from './queries.ts';

export function CreditNotice() {
  const credit = useQuery(creditQuery(useClient())).data;
  if (!credit) return null;
  return (
    <Banner tone="good" title={`На вашем балансе ${formatPrice(credit)}`}>
      Эти деньги пойдут в оплату следующей платной консультации. Чтобы вернуть их, обратитесь в поддержку.
    </Banner>
  );
}
