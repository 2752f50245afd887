import { PAYMENT_WAIT_MS, paymentVerdict, type PaymentHint, type PurchaseStatus } from '@medcabinet/domain';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState } from 'react';
import { useClient } from '../app/client-context.ts';
import { forgetAwaitedCard } from './awaited-card.ts';
import { watchPayment } from './payment-watch.ts';
import { PaymentResultDialog } from './PaymentResultDialog.tsx';

const POLL_MS = 3000;

const isSettled = (status: PurchaseStatus = 'unknown') => status !== 'unknown' && status !== 'pending';

interface PaymentResultProps {
  hint: PaymentHint;
  paymentId?: number;
  onPaid: () => void;
  onClose: () => void;
}

export function PaymentResult({ hint, paymentId, onPaid, onClose }: PaymentResultProps) {
  const client = useClient();
  const queries = useQueryClient();
  const [ask] = useState(() => watchPayment(client, queries, paymentId));
  const [hasWaitedOut, setHasWaitedOut] = useState(false);
  const { data, isFetching, refetch } = useQuery({
    queryKey: ['payment', paymentId],
    queryFn: ask,
    gcTime: 0,
    retry: false,
    enabled: ({ state }) => !isSettled(state.data?.status),
    refetchInterval: hasWaitedOut ? false : POLL_MS,
  });
  const status = data?.status ?? 'unknown';

  useEffect(() => {
    const timer = setTimeout(() => setHasWaitedOut(true), PAYMENT_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);

  const reportPaid = useEffectEvent(onPaid);
  useEffect(() => {
    if (status !== 'paid') return;
    forgetAwaitedCard(client, queries);
    // A new card changes the profile's rights and the tariffs as well as the cards.
    void queries.invalidateQueries();
    reportPaid();
  }, [status, client, queries]);

  return (
    <PaymentResultDialog
      verdict={paymentVerdict(hint, status, hasWaitedOut)}
      paymentId={paymentId}
      checkoutUrl={data?.checkoutUrl}
      isChecking={isFetching}
      onCheck={isSettled(status) ? undefined : () => void refetch()}
      onClose={onClose}
    />
  );
}
