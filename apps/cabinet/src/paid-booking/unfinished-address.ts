import type { PaymentHint } from '@medcabinet/domain';
import type { BookingSnapshot } from '@medcabinet/flows';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { paths } from '../app/paths.ts';

export function paymentHintIn(params: URLSearchParams): PaymentHint | undefined {
  const hint = params.get('payment');
  return hint === 'success' || hint === 'fail' ? hint : undefined;
}

/** Names the unpaid task in the address, so that a reload or Back from the bank resumes it and makes no second one. */
export function useUnfinishedAddress(snapshot: BookingSnapshot, hasExtraEntry: boolean): void {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { task } = snapshot.context;
  const isSettled = snapshot.matches('payment') && !snapshot.matches({ payment: 'checking' });
  const wanted = task && isSettled && !hasExtraEntry ? paths.unfinishedBooking(task.id) : undefined;
  useEffect(() => {
    if (wanted && wanted !== pathname + search) void navigate(wanted, { replace: true });
  }, [wanted, pathname, search, navigate]);
}
