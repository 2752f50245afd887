import { watchCalls } from '@medcabinet/api';
import { Suspense, use, useEffect } from 'react';
import { useClient } from '../app/client-context.ts';
import { lazyExtra } from '../app/lazy-screen.ts';
import { CallContext } from './call-context.tsx';

const LiveCall = lazyExtra(async () => (await import('./LiveCall.tsx')).LiveCall);

/** Stands beside the routes, so that a call rings on any page and outlives it. */
export function Calls() {
  const client = useClient();
  const [shown, show] = use(CallContext);
  useEffect(() => watchCalls(client, (call) => show({ call })), [client, show]);

  return (
    <Suspense>{shown && <LiveCall key={shown.call?.id} call={shown.call} onClose={() => show(undefined)} />}</Suspense>
  );
}
