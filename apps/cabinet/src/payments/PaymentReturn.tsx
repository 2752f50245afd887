import type { PaymentHint } from '@medcabinet/domain';
import { Suspense, useState } from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { lazyExtra } from '../app/lazy-screen.ts';

const PaymentResult = lazyExtra(async () => (await import('./PaymentResult.tsx')).PaymentResult);

const HINT = 'payment-status';
const PAYMENT = 'payment-id';

interface Returned {
  hint: PaymentHint;
  paymentId?: number;
}

function returnedIn(query: URLSearchParams): Returned | undefined {
  const hint = query.get(HINT);
  if (hint !== 'success' && hint !== 'fail') return undefined;
  return { hint, paymentId: Number(/^[1-9]\d{0,8}$/.exec(query.get(PAYMENT) ?? '')?.[0]) || undefined };
}

/** Shows how a payment went, on whichever page the checkout sends the patient back to. */
export function PaymentReturn() {
  const { search, hash, key } = useLocation();
  const navigate = useNavigate();
  const isReplaced = useNavigationType() === NavigationType.Replace;
  // A confirmed payment leaves the address at once, so that Back never asks about it again. Its dialog is kept here.
  const [paid, setPaid] = useState<Returned & { key: string }>();
  if (paid && paid.key !== key && !isReplaced) setPaid(undefined);

  const query = new URLSearchParams(search);
  const returned = paid ?? returnedIn(query);
  if (!returned) return null;
  const { hint, paymentId } = returned;

  function keepOnly(kept: typeof paid) {
    setPaid(kept);
    query.delete(HINT);
    query.delete(PAYMENT);
    void navigate({ search: query.toString(), hash }, { replace: true });
  }

  return (
    <Suspense>
      <PaymentResult
        key={paymentId}
        hint={hint}
        paymentId={paymentId}
        onPaid={() => keepOnly({ hint, paymentId, key })}
        onClose={() => keepOnly(undefined)}
      />
    </Suspense>
  );
}
