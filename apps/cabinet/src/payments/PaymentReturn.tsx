import { Suspense } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { lazyExtra } from '../app/lazy-screen.ts';

const PaymentResult = lazyExtra(async () => (await import('./PaymentResult.tsx')).PaymentResult);

const HINT = 'payment-status';
const PAYMENT = 'payment-id';

/** Shows how a payment went, on whichever page the checkout sends the patient back to. */
export function PaymentReturn() {
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(search);
  const hint = query.get(HINT);
  if (hint !== 'success' && hint !== 'fail') return null;
  const paymentId = Number(/^[1-9]\d{0,8}$/.exec(query.get(PAYMENT) ?? '')?.[0]) || undefined;

  function close() {
    query.delete(HINT);
    query.delete(PAYMENT);
    void navigate({ search: query.toString(), hash }, { replace: true });
  }

  return (
    <Suspense>
      <PaymentResult key={paymentId} hint={hint} paymentId={paymentId} onClose={close} />
    </Suspense>
  );
}
